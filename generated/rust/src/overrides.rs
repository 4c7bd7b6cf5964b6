use crate::options::Platform;
use std::collections::HashSet;
use std::ffi::OsStr;
use std::fmt;

/// The caller's own verdicts. By default there are none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overrides {
    keep: Vec<String>,
    drop: Vec<String>,
}

/// The error of an item that is neither a name nor a prefix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvalidItem(String);

impl fmt::Display for InvalidItem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for InvalidItem {}

fn checked(what: &str, item: &str) -> Result<String, InvalidItem> {
    // A comma or a space is a list that was not split.
    if !item.is_empty() && !item.strip_suffix('*').unwrap_or(item).contains(['*', '=', ',', ' ']) {
        return Ok(item.to_owned());
    }
    // A misplaced assignment holds a value.
    let shown = item.split_once('=').map_or(item.to_owned(), |(name, _)| format!("{name}=..."));
    Err(InvalidItem(format!("{what} takes names, or prefixes that end in \"*\", and not {shown:?}")))
}

/// The items of `keep` or `drop`, by key.
pub(crate) struct Matcher {
    items: HashSet<String>,
    /// A long list has few lengths of prefixes, so the time for a key doesn't grow with the list.
    prefix_lengths: HashSet<usize>,
}

impl Matcher {
    fn new(items: &[String], platform: Platform) -> Self {
        let key = |item: &String| if platform == Platform::Windows { item.to_ascii_uppercase() } else { item.clone() };
        let prefix_lengths = items.iter().filter_map(|item| item.strip_suffix('*')).map(str::len).collect();
        Matcher { items: items.iter().map(key).collect(), prefix_lengths }
    }

    pub fn matches(&self, key: &OsStr) -> bool {
        let text = key.to_string_lossy();
        let mut starts = self.prefix_lengths.iter().filter_map(|&length| text.get(..length));
        key.to_str().is_some_and(|key| self.items.contains(key))
            || starts.any(|start| self.items.contains(&format!("{start}*")))
    }
}

impl Overrides {
    /// An item is a name, or a prefix that ends in `*`. `keep` beats `drop` and the rules. Nothing but `drop` removes a
    /// restriction.
    pub fn new(keep: &[&str], drop: &[&str]) -> Result<Self, InvalidItem> {
        let all = |what, items: &[&str]| items.iter().map(|item| checked(what, item)).collect::<Result<_, _>>();
        Ok(Overrides { keep: all("keep", keep)?, drop: all("drop", drop)? })
    }

    /// Those of `keep` and of `drop`.
    pub(crate) fn matchers(&self, platform: Platform) -> (Matcher, Matcher) {
        (Matcher::new(&self.keep, platform), Matcher::new(&self.drop, platform))
    }
}
