use crate::classify::classify_on;
use crate::git;
use crate::options::Options;
use crate::overrides::Overrides;
use crate::scene::{key_of, Pair, Scene};
use crate::table::DROP_REASON;
use std::collections::HashSet;
use std::ffi::{OsStr, OsString};

/// Why a name goes. It holds no value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dropped {
    pub name: String,
    pub class: &'static str,
    pub reason: &'static str,
}

#[derive(Default)]
pub(crate) struct Verdicts {
    pub kept: Vec<Pair>,
    pub dropped: Vec<Dropped>,
    /// The names of `dropped`, with any bytes that aren't UTF-8.
    pub gone: Vec<OsString>,
    /// Those of `kept` that are git's renumbered settings.
    pub moved: Vec<Pair>,
}

/// With `names_only`, no value can change, so git's block goes or stays whole.
pub(crate) fn judge(
    env: impl IntoIterator<Item = (impl Into<OsString>, impl Into<OsString>)>,
    options: &Options,
    overrides: &Overrides,
    names_only: bool,
) -> Verdicts {
    let env: Vec<Pair> = env.into_iter().map(|(name, value)| (name.into(), value.into())).collect();
    let scene = Scene::new(&env, options, overrides);
    let git = scene.git_edit().filter(|git| !names_only || git.values[OsStr::new(git::COUNT)].is_none());
    let (mut verdicts, mut placed) = (Verdicts::default(), HashSet::new());
    for (name, value) in env.iter().chain(&options.set) {
        let key = key_of(name, options.platform);
        if let Some(&setting) = scene.given.get(&key) {
            verdicts.kept.extend(placed.insert(&setting.0).then(|| setting.clone()));
            continue;
        }
        let (moved, rule) = match git.as_ref().and_then(|git| Some((git.values.get(&key)?, git.rule))) {
            Some((Some(moved), _)) => (Some(moved), None),
            Some((None, rule)) => (None, Some(rule)),
            None if scene.wanted.contains(&key) => (None, None),
            None => (None, name.to_str().and_then(|name| scene.dropping_rule(name, value))),
        };
        let callers = || (classify_on(name, options.platform).map_or("config", |known| known.class), DROP_REASON);
        match rule.map(|rule| (rule.class, rule.reason)).or_else(|| scene.unwanted.contains(&key).then(callers)) {
            Some((class, reason)) => {
                verdicts.dropped.push(Dropped { name: name.to_string_lossy().into(), class, reason });
                verdicts.gone.push(name.clone());
            }
            None => {
                verdicts.kept.push((name.clone(), moved.unwrap_or(value).clone()));
                verdicts.moved.extend(moved.map(|moved| (name.clone(), moved.clone())));
            }
        }
    }
    verdicts
}
