use crate::judge::{judge, Dropped, Verdicts};
use crate::options::Options;
use crate::overrides::Overrides;
use crate::scene::key_of;
use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::process::Command;

/// No system call can remove a name that is empty or holds `=`.
fn is_removable(name: &OsString) -> bool {
    !name.is_empty() && !name.to_string_lossy().contains('=')
}

/// Takes pairs as `std::env::vars_os` gives them, and returns those that the agent may inherit, in their order.
pub fn sanitize_env<K, V>(env: impl IntoIterator<Item = (K, V)>, options: &Options) -> Vec<(OsString, OsString)>
where
    K: Into<OsString>,
    V: Into<OsString>,
{
    sanitize_env_with(env, options, &Overrides::default())
}

/// [`sanitize_env`], with names to keep and to drop.
pub fn sanitize_env_with<K, V>(
    env: impl IntoIterator<Item = (K, V)>,
    options: &Options,
    overrides: &Overrides,
) -> Vec<(OsString, OsString)>
where
    K: Into<OsString>,
    V: Into<OsString>,
{
    judge(env, options, overrides, false).kept
}

/// What [`sanitize_env`] would drop.
pub fn explain_env<K, V>(env: impl IntoIterator<Item = (K, V)>, options: &Options) -> Vec<Dropped>
where
    K: Into<OsString>,
    V: Into<OsString>,
{
    explain_env_with(env, options, &Overrides::default())
}

/// What [`sanitize_env_with`] would drop.
pub fn explain_env_with<K, V>(
    env: impl IntoIterator<Item = (K, V)>,
    options: &Options,
    overrides: &Overrides,
) -> Vec<Dropped>
where
    K: Into<OsString>,
    V: Into<OsString>,
{
    judge(env, options, overrides, false).dropped
}

/// `["-u", NAME, ...]` for `env`. It holds no value, so those of `set` are left to the caller.
pub fn unset_args<K, V>(
    env: impl IntoIterator<Item = (K, V)>,
    options: &Options,
    overrides: &Overrides,
) -> Vec<OsString>
where
    K: Into<OsString>,
    V: Into<OsString>,
{
    let names = judge(env, options, overrides, true).gone.into_iter().filter(is_removable);
    names.flat_map(|name| ["-u".into(), name]).collect()
}

/// Sanitizes what a command would get: this process's environment, with the command's own changes so far.
///
/// It only removes names, renumbers git's settings and applies `set`, so what the command had removed or cleared stays
/// out.
pub fn sanitize_command<'a>(command: &'a mut Command, options: &Options) -> &'a mut Command {
    sanitize_command_with(command, options, &Overrides::default())
}

/// [`sanitize_command`], with names to keep and to drop.
pub fn sanitize_command_with<'a>(
    command: &'a mut Command,
    options: &Options,
    overrides: &Overrides,
) -> &'a mut Command {
    let key = |name: &OsStr| key_of(name, options.platform);
    let changed: HashSet<_> = command.get_envs().map(|(name, _)| key(name)).collect();
    let inherited = std::env::vars_os().filter(|(name, _)| !changed.contains(&key(name)));
    let own = command.get_envs().filter_map(|(name, value)| Some((name.to_owned(), value?.to_owned())));
    let Verdicts { gone, moved, .. } = judge(inherited.chain(own), options, overrides, false);
    for name in gone {
        command.env_remove(name);
    }
    command.envs(moved).envs(options.set.iter().cloned())
}

/// Sanitizes this process's own environment, and returns what [`explain_env_with`] would have.
///
/// # Safety
///
/// As for [`std::env::set_var`]: no other thread may read or write the environment, so call it first in `main`.
pub unsafe fn scrub_process_env(options: &Options, overrides: &Overrides) -> Vec<Dropped> {
    let Verdicts { dropped, gone, moved, .. } = judge(std::env::vars_os(), options, overrides, false);
    for name in gone.into_iter().filter(is_removable) {
        std::env::remove_var(name);
    }
    for (name, value) in moved.iter().chain(&options.set) {
        std::env::set_var(name, value);
    }
    dropped
}
