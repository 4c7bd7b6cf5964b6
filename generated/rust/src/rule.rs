use crate::options::Platform;
use crate::table::{Agent, Policy, CREDENTIAL, CREDENTIAL_SHAPE, FAMILIES, NAMES};

/// One ground for dropping a name. It applies when all of its fields hold; an empty one always does.
pub(crate) struct Ground {
    pub agents: &'static [Agent],
    pub policy: Option<Policy>,
    pub if_present: &'static [&'static str],
    pub unless_set: &'static [&'static str],
    pub values: &'static [&'static str],
}

pub(crate) struct Rule {
    pub name: &'static str,
    pub class: &'static str,
    pub harness: &'static str,
    pub reason: &'static str,
    pub drops: &'static [Ground],
}

/// Names that go with their lead: when the rule would drop the lead's value, it drops them.
pub(crate) struct NameSet {
    pub lead: &'static str,
    pub names: &'static [&'static str],
    pub rule: Rule,
}

/// `*` stands for any run of characters.
pub(crate) fn matches(pattern: &str, name: &str) -> bool {
    let Some((first, others)) = pattern.split_once('*') else { return pattern == name };
    let (middle, last) = others.rsplit_once('*').unwrap_or(("", others));
    let between = name.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    between.and_then(|text| middle.split('*').try_fold(text, |rest, part| Some(rest.split_once(part)?.1))).is_some()
}

pub(crate) fn is_same(a: &str, b: &str, platform: Platform) -> bool {
    a == b || (platform == Platform::Windows && a.eq_ignore_ascii_case(b))
}

fn starts_with(name: &str, prefix: &str, platform: Platform) -> bool {
    name.get(..prefix.len()).is_some_and(|start| is_same(start, prefix, platform))
}

pub(crate) fn entry_of(name: &str, platform: Platform) -> Option<&'static Rule> {
    NAMES.iter().find(|rule| is_same(rule.name, name, platform))
}

pub(crate) fn family_of(name: &str, platform: Platform) -> Option<&'static Rule> {
    FAMILIES.iter().find(|rule| starts_with(name, rule.name, platform))
}

/// The rules that may drop a name, in the order in which they are asked.
pub(crate) fn rules_of(name: &str, platform: Platform) -> [Option<&'static Rule>; 2] {
    if let Some(exact) = entry_of(name, platform) {
        return [Some(exact), None];
    }
    let upper = name.to_ascii_uppercase();
    [family_of(name, platform), CREDENTIAL_SHAPE.iter().any(|pattern| matches(pattern, &upper)).then_some(&CREDENTIAL)]
}
