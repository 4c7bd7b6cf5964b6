use crate::options::{Options, Platform};
use crate::rule::{rules_of, Ground};
use std::collections::{HashMap, HashSet};
use std::ffi::{OsStr, OsString};
use std::process::Command;

/// Why a name goes. It holds no value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dropped {
    pub name: String,
    pub class: &'static str,
    pub reason: &'static str,
}

type Pair = (OsString, OsString);

fn key_of(name: impl AsRef<OsStr>, platform: Platform) -> OsString {
    match platform {
        Platform::Unix => name.as_ref().to_owned(),
        Platform::Windows => name.as_ref().to_ascii_uppercase(),
    }
}

fn judge<K, V>(env: impl IntoIterator<Item = (K, V)>, options: &Options) -> (Vec<Pair>, Vec<Dropped>)
where
    K: Into<OsString>,
    V: Into<OsString>,
{
    let Options { agent, policies, set, platform } = options;
    let key = |name: &OsStr| key_of(name, *platform);
    let env: Vec<Pair> = env.into_iter().map(|(name, value)| (name.into(), value.into())).collect();
    let given: HashMap<_, _> = set.iter().map(|pair| (key(&pair.0), pair)).collect();
    let overlaid: HashMap<_, _> = env.iter().chain(set).map(|(name, value)| (key(name), value)).collect();
    let value_of = |name: &&str| overlaid.get(&key_of(name, *platform));

    let applies = |ground: &Ground, value: &OsString| {
        ground.agents.contains(agent)
            && ground.policy.map_or(true, |policy| policies.contains(&policy))
            && (ground.values.is_empty() || ground.values.iter().any(|constant| value == constant))
            && (ground.if_present.is_empty() || ground.if_present.iter().any(|name| value_of(name).is_some()))
            && ground.unless_set.iter().filter_map(value_of).all(|switch| switch.is_empty())
    };
    let verdict = |(name, value): &Pair| {
        let name = name.to_str()?;
        let mut rules = rules_of(name, *platform).into_iter().flatten();
        let rule = rules.find(|rule| rule.drops.iter().any(|ground| applies(ground, value)))?;
        Some(Dropped { name: name.to_owned(), class: rule.class, reason: rule.reason })
    };

    let (mut kept, mut dropped, mut placed) = (Vec::new(), Vec::new(), HashSet::new());
    for pair in env.iter().chain(set) {
        if let Some(&setting) = given.get(&key(&pair.0)) {
            kept.extend(placed.insert(&setting.0).then(|| setting.clone()));
        } else if let Some(why) = verdict(pair) {
            dropped.push(why);
        } else {
            kept.push(pair.clone());
        }
    }
    (kept, dropped)
}

/// Takes pairs as `std::env::vars_os` gives them, and returns those that the agent may inherit, in their order.
pub fn sanitize_env<K, V>(env: impl IntoIterator<Item = (K, V)>, options: &Options) -> Vec<(OsString, OsString)>
where
    K: Into<OsString>,
    V: Into<OsString>,
{
    judge(env, options).0
}

/// What [`sanitize_env`] would drop.
pub fn explain_env<K, V>(env: impl IntoIterator<Item = (K, V)>, options: &Options) -> Vec<Dropped>
where
    K: Into<OsString>,
    V: Into<OsString>,
{
    judge(env, options).1
}

/// Sanitizes what a command would get: this process's environment, with the command's own changes so far.
///
/// It only removes names and applies `set`, so what the command had removed or cleared stays out.
pub fn sanitize_command<'a>(command: &'a mut Command, options: &Options) -> &'a mut Command {
    let key = |name: &OsStr| key_of(name, options.platform);
    let changed: HashSet<_> = command.get_envs().map(|(name, _)| key(name)).collect();
    let inherited = std::env::vars_os().filter(|(name, _)| !changed.contains(&key(name)));
    let own = command.get_envs().filter_map(|(name, value)| Some((name.to_owned(), value?.to_owned())));
    for dropped in explain_env(inherited.chain(own), options) {
        command.env_remove(dropped.name);
    }
    command.envs(options.set.iter().cloned())
}
