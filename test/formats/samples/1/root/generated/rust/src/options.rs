use crate::table::{Agent, Policy, AGENTS, POLICIES};
use std::ffi::OsString;
use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Unix,
    /// Names compare without case.
    Windows,
}

/// By default: `Daemon`, no policy, the running platform.
#[derive(Clone)]
pub struct Options {
    pub agent: Agent,
    pub policies: Vec<Policy>,
    /// Applied last, so that these always arrive.
    pub set: Vec<(OsString, OsString)>,
    pub platform: Platform,
}

impl Default for Options {
    fn default() -> Self {
        let platform = if cfg!(windows) { Platform::Windows } else { Platform::Unix };
        Options { agent: Agent::Daemon, policies: Vec::new(), set: Vec::new(), platform }
    }
}

/// The error of parsing a misspelt agent or policy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownName(String);

impl fmt::Display for UnknownName {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for UnknownName {}

fn parse<T: Copy>(what: &str, given: &str, known: &[(&str, T)]) -> Result<T, UnknownName> {
    known.iter().find(|(name, _)| *name == given).map(|(_, item)| *item).ok_or_else(|| {
        let names: Vec<_> = known.iter().map(|(name, _)| *name).collect();
        UnknownName(format!("unknown {what} {given:?}; known: {}", names.join(", ")))
    })
}

impl FromStr for Agent {
    type Err = UnknownName;
    fn from_str(name: &str) -> Result<Self, UnknownName> {
        parse("agent", name, AGENTS)
    }
}

impl FromStr for Policy {
    type Err = UnknownName;
    fn from_str(name: &str) -> Result<Self, UnknownName> {
        parse("policy", name, POLICIES)
    }
}

impl fmt::Display for Agent {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(AGENTS[*self as usize].0)
    }
}

impl fmt::Display for Policy {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(POLICIES[*self as usize].0)
    }
}
