use crate::git::{self, GitEdit};
use crate::options::{Options, Platform};
use crate::overrides::Overrides;
use crate::password::exposes_password;
use crate::rule::{rules_of, Rule};
use crate::table::{COUNTS_AS_UNSET, GIT_RUNS, PASSWORD_URL, SETS};
use std::collections::{HashMap, HashSet};
use std::ffi::{OsStr, OsString};

pub(crate) type Pair = (OsString, OsString);

pub(crate) fn key_of(name: impl AsRef<OsStr>, platform: Platform) -> OsString {
    match platform {
        Platform::Unix => name.as_ref().to_owned(),
        Platform::Windows => name.as_ref().to_ascii_uppercase(),
    }
}

/// All that a drop's conditions look at. Each map is by key.
pub(crate) struct Scene<'a> {
    options: &'a Options,
    pub given: HashMap<OsString, &'a Pair>,
    overlaid: HashMap<OsString, &'a OsStr>,
    /// The names that arrive at the caller's wish, by `set` or `keep`.
    pub wanted: HashSet<OsString>,
    /// The other names that `drop` matches.
    pub unwanted: HashSet<OsString>,
    /// The names that go with their lead.
    taken: HashMap<OsString, &'static Rule>,
}

impl<'a> Scene<'a> {
    pub fn new(env: &'a [Pair], options: &'a Options, overrides: &Overrides) -> Self {
        let key = |name: &OsStr| key_of(name, options.platform);
        let given: HashMap<_, _> = options.set.iter().map(|pair| (key(&pair.0), pair)).collect();
        let overlaid = env.iter().chain(&options.set).map(|(name, value)| (key(name), value.as_os_str())).collect();
        let keys = || env.iter().map(|(name, _)| key(name));
        let (keep, drop) = overrides.matchers(options.platform);
        let wanted: HashSet<_> = keys().filter(|key| keep.matches(key)).chain(given.keys().cloned()).collect();
        let unwanted = keys().filter(|key| drop.matches(key) && !wanted.contains(key)).collect();
        let mut scene = Scene { options, given, overlaid, wanted, unwanted, taken: HashMap::new() };
        let leaving = SETS.iter().rev().filter(|set| scene.goes(set.lead, &set.rule));
        let members = leaving.flat_map(|set| set.names.iter().map(|name| (key(name.as_ref()), &set.rule)));
        scene.taken = members.collect();
        // Conditions don't see what goes with a lead, so that a second pass finds the same.
        scene.overlaid.retain(|key, _| !scene.taken.contains_key(key) || scene.wanted.contains(key));
        scene
    }

    fn value_of(&self, name: &str) -> Option<&'a OsStr> {
        self.overlaid.get(&key_of(name, self.options.platform)).copied()
    }

    fn is_set(&self, name: &str) -> bool {
        let defaults = COUNTS_AS_UNSET.iter().filter(|(own, _)| *own == name).flat_map(|(_, values)| *values);
        // A switch that the child won't get can't excuse a name.
        !self.unwanted.contains(&key_of(name, self.options.platform))
            && self.value_of(name).is_some_and(|value| !defaults.chain(&[""]).any(|default| value == *default))
    }

    fn drops(&self, rule: &Rule, value: &OsStr) -> bool {
        rule.drops.iter().any(|ground| {
            ground.agents.contains(&self.options.agent)
                && ground.policy.map_or(true, |policy| self.options.policies.contains(&policy))
                && (ground.values.is_empty() || ground.values.iter().any(|constant| value == *constant))
                && (ground.if_present.is_empty() || ground.if_present.iter().any(|name| self.value_of(name).is_some()))
                && !ground.unless_set.iter().any(|name| self.is_set(name))
        })
    }

    /// Whether the input has the name, and the rule would drop it.
    fn goes(&self, name: &str, rule: &Rule) -> bool {
        !self.wanted.contains(&key_of(name, self.options.platform))
            && self.value_of(name).is_some_and(|value| self.drops(rule, value))
    }

    /// Whoever gives or keeps a part of git's block relies on its numbers, and it is left to them.
    pub fn git_edit(&self) -> Option<GitEdit> {
        if self.wanted.iter().any(|key| git::is_in_block(key)) {
            return None;
        }
        // Whoever wants a run's marker wants that session.
        let is_wanted = |name: &&str| self.wanted.contains(&key_of(name, self.options.platform));
        let has_wanted_marker = |rule: &Rule| rule.drops.iter().any(|ground| ground.if_present.iter().any(is_wanted));
        let runs = GIT_RUNS.iter().filter(|run| self.goes(git::COUNT, &run.rule) && !has_wanted_marker(&run.rule));
        let runs: Vec<_> = runs.collect();
        git::edit_block(&runs, |name| self.value_of(name))
    }

    pub fn dropping_rule(&self, name: &str, value: &OsStr) -> Option<&'static Rule> {
        let Options { agent, platform, .. } = *self.options;
        let own = rules_of(name, platform).into_iter().flatten().find(|rule| self.drops(rule, value));
        own.or_else(|| self.taken.get(&key_of(name, platform)).copied()).or_else(|| {
            (self.drops(&PASSWORD_URL, value) && exposes_password(agent, name, value)).then_some(&PASSWORD_URL)
        })
    }
}
