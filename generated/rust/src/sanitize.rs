use crate::options::Options;
use crate::rule::Rule;
use crate::scene::{key_of, Pair, Scene};
use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::process::Command;

/// Why a name goes. It holds no value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dropped {
    pub name: String,
    pub class: &'static str,
    pub reason: &'static str,
}

#[derive(Default)]
struct Verdicts {
    kept: Vec<Pair>,
    dropped: Vec<Dropped>,
    /// Those of `kept` that are git's renumbered settings.
    moved: Vec<Pair>,
}

fn judge<K, V>(env: impl IntoIterator<Item = (K, V)>, options: &Options) -> Verdicts
where
    K: Into<OsString>,
    V: Into<OsString>,
{
    let env: Vec<Pair> = env.into_iter().map(|(name, value)| (name.into(), value.into())).collect();
    let scene = Scene::new(&env, options);
    let git = scene.git_edit();
    let (mut verdicts, mut placed) = (Verdicts::default(), HashSet::new());
    for (name, value) in env.iter().chain(&options.set) {
        let key = key_of(name, options.platform);
        let why = |rule: &Rule| Dropped { name: name.to_string_lossy().into(), class: rule.class, reason: rule.reason };
        if let Some(&setting) = scene.given.get(&key) {
            verdicts.kept.extend(placed.insert(&setting.0).then(|| setting.clone()));
        } else if let Some((moved, rule)) = git.as_ref().and_then(|git| Some((git.values.get(&key)?, git.rule))) {
            match moved {
                Some(moved) => {
                    verdicts.kept.push((name.clone(), moved.clone()));
                    verdicts.moved.push((name.clone(), moved.clone()));
                }
                None => verdicts.dropped.push(why(rule)),
            }
        } else if let Some(rule) = name.to_str().and_then(|name| scene.dropping_rule(name, value)) {
            verdicts.dropped.push(why(rule));
        } else {
            verdicts.kept.push((name.clone(), value.clone()));
        }
    }
    verdicts
}

/// Takes pairs as `std::env::vars_os` gives them, and returns those that the agent may inherit, in their order.
pub fn sanitize_env<K, V>(env: impl IntoIterator<Item = (K, V)>, options: &Options) -> Vec<(OsString, OsString)>
where
    K: Into<OsString>,
    V: Into<OsString>,
{
    judge(env, options).kept
}

/// What [`sanitize_env`] would drop.
pub fn explain_env<K, V>(env: impl IntoIterator<Item = (K, V)>, options: &Options) -> Vec<Dropped>
where
    K: Into<OsString>,
    V: Into<OsString>,
{
    judge(env, options).dropped
}

/// Sanitizes what a command would get: this process's environment, with the command's own changes so far.
///
/// It only removes names, renumbers git's settings and applies `set`, so what the command had removed or cleared stays
/// out.
pub fn sanitize_command<'a>(command: &'a mut Command, options: &Options) -> &'a mut Command {
    let key = |name: &OsStr| key_of(name, options.platform);
    let changed: HashSet<_> = command.get_envs().map(|(name, _)| key(name)).collect();
    let inherited = std::env::vars_os().filter(|(name, _)| !changed.contains(&key(name)));
    let own = command.get_envs().filter_map(|(name, value)| Some((name.to_owned(), value?.to_owned())));
    let Verdicts { dropped, moved, .. } = judge(inherited.chain(own), options);
    for variable in dropped {
        command.env_remove(variable.name);
    }
    command.envs(moved).envs(options.set.iter().cloned())
}
