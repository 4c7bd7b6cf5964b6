use crate::rule::Rule;
use std::collections::HashMap;
use std::ffi::{OsStr, OsString};

pub(crate) const COUNT: &str = "GIT_CONFIG_COUNT";
const KEY: &str = "GIT_CONFIG_KEY_";
const VALUE: &str = "GIT_CONFIG_VALUE_";

/// Settings, as `key=value`, that the rule takes out of git's `GIT_CONFIG_COUNT` block.
pub(crate) struct GitRun {
    pub entries: &'static [&'static str],
    pub rule: Rule,
}

pub(crate) struct GitEdit {
    /// The rule that explains what goes.
    pub rule: &'static Rule,
    /// The new value of each name of the block. A name that goes has none.
    pub values: HashMap<OsString, Option<OsString>>,
}

type Setting<'a> = (&'a OsStr, &'a OsStr);

pub(crate) fn is_in_block(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    name == COUNT || name.starts_with(KEY) || name.starts_with(VALUE)
}

/// A single setting could be the user's, so it counts only as the one run, where a harness appends it.
fn take_run(settings: &mut Vec<Setting>, runs: &[&'static GitRun], is_first: bool) -> Option<&'static Rule> {
    let text = |(key, value): &Setting| format!("{}={}", key.to_string_lossy(), value.to_string_lossy());
    let texts: Vec<String> = settings.iter().map(text).collect();
    let start_of = |run: &GitRun| match run.entries {
        [single] => (is_first && texts.last()? == single).then(|| texts.len() - 1),
        entries => texts.windows(entries.len()).position(|window| window == entries),
    };
    let (run, start) = runs.iter().find_map(|run| Some((*run, start_of(run)?)))?;
    settings.drain(start..start + run.entries.len());
    Some(&run.rule)
}

/// Takes the runs out. Git fails on a gap below the count, so the user's own settings move down.
pub(crate) fn edit_block<'a>(runs: &[&'static GitRun], read: impl Fn(&str) -> Option<&'a OsStr>) -> Option<GitEdit> {
    let digits = read(COUNT)?.to_str().filter(|text| text.len() <= 3 && text.bytes().all(|b| b.is_ascii_digit()))?;
    let count: usize = digits.parse().ok()?;
    let slots: Vec<_> = (0..count).map(|at| (format!("{KEY}{at}"), format!("{VALUE}{at}"))).collect();
    // Windows loses an empty value, so a missing one is empty.
    let setting = |(key, value): &(String, String)| Some((read(key)?, read(value).unwrap_or_default()));
    let mut kept = slots.iter().map(setting).collect::<Option<Vec<_>>>()?;
    let rule = take_run(&mut kept, runs, true)?;
    while take_run(&mut kept, runs, false).is_some() {}
    if slots[..kept.len()].iter().any(|(_, value)| read(value).is_none()) {
        return None;
    }

    let mut values = HashMap::from([(COUNT.into(), (!kept.is_empty()).then(|| kept.len().to_string().into()))]);
    for (at, (key, value)) in slots.into_iter().enumerate() {
        values.insert(key.into(), kept.get(at).map(|setting| setting.0.to_owned()));
        values.insert(value.into(), kept.get(at).map(|setting| setting.1.to_owned()));
    }
    Some(GitEdit { rule, values })
}
