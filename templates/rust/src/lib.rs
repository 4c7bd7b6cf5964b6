//! Strips coding agents' session markers from an environment, and keeps their settings.

mod detect;
mod git;
#[rustfmt::skip]
mod launches;
mod options;
mod password;
mod rule;
mod sanitize;
mod scene;
#[rustfmt::skip]
mod table;

pub use detect::detect_agent;
pub use options::{Options, Platform, UnknownName};
pub use sanitize::{explain_env, sanitize_command, sanitize_env, Dropped};
pub use table::{Agent, Policy, RULES_VERSION};
