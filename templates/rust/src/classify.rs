use crate::options::{Options, Platform};
use crate::rule::{entry_of, family_of, is_same, Rule};
use crate::table::PASSING;
use std::ffi::OsStr;

/// What a name is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Classified {
    pub class: &'static str,
    /// The harness or app that the name belongs to.
    pub harness: Option<&'static str>,
    /// A plain setting has none.
    pub reason: Option<&'static str>,
}

/// Of names that differ only in case, Windows goes by the first in code-point order.
fn passing_rule(name: &str, platform: Platform) -> Option<&'static Rule> {
    let entries = PASSING.iter().flat_map(|(rule, names)| names.iter().map(move |own| (*own, rule)));
    entries.filter(|(own, _)| is_same(own, name, platform)).min_by_key(|(own, _)| *own).map(|(_, rule)| rule)
}

pub(crate) fn classify_on(name: &OsStr, platform: Platform) -> Option<Classified> {
    let name = name.to_string_lossy();
    let rule = entry_of(&name, platform).or_else(|| passing_rule(&name, platform)).or(family_of(&name, platform))?;
    let stated = |text: &'static str| (!text.is_empty()).then_some(text);
    let classified = Classified { class: rule.class, harness: stated(rule.harness), reason: stated(rule.reason) };
    (rule.class != "not-a-variable").then_some(classified)
}

/// What a name is on the running platform, by its own entry or its family's.
pub fn classify(name: impl AsRef<OsStr>) -> Option<Classified> {
    classify_on(name.as_ref(), Options::default().platform)
}
