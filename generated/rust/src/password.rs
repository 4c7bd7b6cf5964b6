use crate::rule::matches;
use crate::table::{Agent, PASSWORD_SPARED, PASSWORD_SPARED_SHAPE};
use std::ffi::OsStr;

/// Whether the text after a `://` starts with `user:password@`.
fn starts_with_login(rest: &str) -> bool {
    let authority = rest.split(['/', '?', '#', '"', ' ', '\t', '\r', '\n']).next().unwrap_or("");
    authority.split_once(':').and_then(|(_, after)| after.rfind('@')).is_some_and(|length| length > 0)
}

fn holds_password(value: &str) -> bool {
    const PARAMETER: &str = "password=";
    let is_given = |(at, _): (usize, &str)| {
        value[..at].ends_with(['?', '&', ';']) && value[at + PARAMETER.len()..].starts_with(|c| c != '&' && c != ';')
    };
    value.match_indices("://").any(|(at, mark)| starts_with_login(&value[at + mark.len()..]))
        || value.match_indices(PARAMETER).any(is_given)
}

/// Whether a variable holds a password that is none of this agent's business.
pub(crate) fn exposes_password(agent: Agent, name: &str, value: &OsStr) -> bool {
    let upper = name.to_ascii_uppercase();
    holds_password(&value.to_string_lossy().to_ascii_lowercase())
        && !PASSWORD_SPARED_SHAPE.iter().any(|pattern| matches(pattern, &upper))
        && !PASSWORD_SPARED.iter().any(|(agents, names)| agents.contains(&agent) && names.contains(&upper.as_str()))
}
