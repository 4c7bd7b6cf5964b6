//! Answers the questions of ../protocol.ts with the crate. With an argument, it tries `sanitize_command` on `env`.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::process::Command;
use RULES::*;

fn word(hex: &str) -> OsString {
    let byte = |at: usize| u8::from_str_radix(&hex[at..at + 2], 16).unwrap();
    OsString::from_vec((1..hex.len()).step_by(2).map(byte).collect())
}

fn pairs(field: &str) -> Vec<(OsString, OsString)> {
    field.split_whitespace().map(|item| item.split_once(':').unwrap()).map(|(a, b)| (word(a), word(b))).collect()
}

fn item(words: &[&OsStr]) -> String {
    let hex = |word: &&OsStr| word.as_bytes().iter().fold("x".to_owned(), |text, byte| text + &format!("{byte:02x}"));
    words.iter().map(hex).collect::<Vec<_>>().join(":")
}

fn verdicts(kept: &[(OsString, OsString)], why: &[Dropped]) -> String {
    let kept: Vec<_> = kept.iter().map(|(name, value)| item(&[name, value])).collect();
    let dropped: Vec<_> = why.iter().map(|d| item(&[d.name.as_ref(), d.class.as_ref(), d.reason.as_ref()])).collect();
    format!("{}\t{}", kept.join(" "), dropped.join(" "))
}

fn overrides(keep: &str, drop: &str) -> Overrides {
    let [keep, drop] = [keep, drop].map(|field| field.split_whitespace().map(word).collect::<Vec<_>>());
    let [keep, drop] = [&keep, &drop].map(|items| items.iter().map(|one| one.to_str().unwrap()).collect::<Vec<_>>());
    Overrides::new(&keep, &drop).unwrap()
}

fn answer(fields: &[&str]) -> String {
    let &[kind, agent, policies, platform, env, set, ..] = fields else {
        return match fields[0] {
            "detect" => detect_agent(fields[1].split_whitespace().map(word)).to_string(),
            "classify" => {
                let words = classify(word(fields[1])).map(|c| [Some(c.class), c.harness, c.reason]);
                let text = words.map(|words| item(&words.map(|one| OsStr::new(one.unwrap_or("")))));
                format!("classify\t{}", text.unwrap_or_default())
            }
            _ => {
                let releases: Vec<_> = RELEASES.iter().map(|(a, b)| item(&[a.as_ref(), b.as_ref()])).collect();
                format!("releases\t{}", releases.join(" "))
            }
        };
    };
    let options = Options {
        agent: if agent.is_empty() { Options::default().agent } else { agent.parse().unwrap() },
        policies: policies.split_whitespace().map(|policy| policy.parse().unwrap()).collect(),
        platform: if platform == "win32" { Platform::Windows } else { Platform::Unix },
        set: pairs(set),
    };
    if kind == "sanitize" {
        return verdicts(&sanitize_env(pairs(env), &options), &explain_env(pairs(env), &options));
    }
    let overrides = overrides(fields[6], fields[7]);
    if kind == "scrub" {
        std::env::vars_os().for_each(|(name, _)| std::env::remove_var(name));
        pairs(env).into_iter().for_each(|(name, value)| std::env::set_var(name, value));
        let dropped = unsafe { scrub_process_env(&options, &overrides) };
        return verdicts(&std::env::vars_os().collect::<Vec<_>>(), &dropped);
    }
    let unset: Vec<_> = unset_args(pairs(env), &options, &overrides).iter().map(|word| item(&[word])).collect();
    let kept = sanitize_env_with(pairs(env), &options, &overrides);
    format!("{}\t{}", verdicts(&kept, &explain_env_with(pairs(env), &options, &overrides)), unset.join(" "))
}

fn main() {
    if std::env::args().len() > 1 {
        let options = Options { agent: Agent::Claude, set: vec![("GIVEN".into(), "1".into())], ..Options::default() };
        let mut command = Command::new("/usr/bin/env");
        command.env_remove("REMOVED").env("ADDED", "1").env("CLAUDE_PORT", "1");
        match std::env::args().nth(2) {
            Some(item) => sanitize_command_with(&mut command, &options, &Overrides::new(&[], &[&item]).unwrap()),
            None => sanitize_command(&mut command, &options),
        };
        command.status().unwrap();
        return;
    }
    for line in std::io::stdin().lines() {
        println!("{}", answer(&line.unwrap().split('\t').collect::<Vec<_>>()));
    }
}
