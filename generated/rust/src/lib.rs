//! Strips coding agents' session markers from an environment, and keeps their settings.

mod classify;
mod detect;
mod git;
mod judge;
#[rustfmt::skip]
mod launches;
mod options;
mod overrides;
mod password;
mod rule;
mod sanitize;
mod scene;
#[rustfmt::skip]
mod table;

pub use classify::{classify, Classified};
pub use detect::detect_agent;
pub use judge::Dropped;
pub use options::{Options, Platform, UnknownName};
pub use overrides::{InvalidItem, Overrides};
pub use sanitize::{
    explain_env, explain_env_with, sanitize_command, sanitize_command_with, sanitize_env, sanitize_env_with,
    scrub_process_env, unset_args,
};
pub use table::{Agent, Policy, RELEASES, RULES_VERSION};
