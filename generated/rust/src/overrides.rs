use crate::options::Platform;
use crate::rule::{is_same, starts_with};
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

fn is_among(items: &[String], name: &OsStr, platform: Platform) -> bool {
    items.iter().any(|item| match item.strip_suffix('*') {
        Some(prefix) => starts_with(&name.to_string_lossy(), prefix, platform),
        None => name.to_str().is_some_and(|name| is_same(name, item, platform)),
    })
}

impl Overrides {
    /// An item is a name, or a prefix that ends in `*`. `keep` beats `drop` and the rules. Nothing but `drop` removes a
    /// restriction.
    pub fn new(keep: &[&str], drop: &[&str]) -> Result<Self, InvalidItem> {
        let all = |what, items: &[&str]| items.iter().map(|item| checked(what, item)).collect::<Result<_, _>>();
        Ok(Overrides { keep: all("keep", keep)?, drop: all("drop", drop)? })
    }

    pub(crate) fn keeps(&self, name: &OsStr, platform: Platform) -> bool {
        is_among(&self.keep, name, platform)
    }

    pub(crate) fn drops(&self, name: &OsStr, platform: Platform) -> bool {
        is_among(&self.drop, name, platform) && !self.keeps(name, platform)
    }
}
