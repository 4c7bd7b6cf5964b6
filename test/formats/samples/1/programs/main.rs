use std::process::Command;
use RULES::{detect_agent, explain_env, sanitize_command, sanitize_env};
use RULES::{Agent, Dropped, Options, Platform, Policy, UnknownName, RULES_VERSION};

fn main() -> Result<(), UnknownName> {
    let agent: Agent = detect_agent(["npx", "@openai/codex"]);
    assert_eq!((agent, "strict".parse()?), (Agent::Codex, Policy::Strict));
    let env = [("CLAUDECODE", "1"), ("CODEX_HOME", "/c"), ("GH_TOKEN", "t"), ("TZ", "UTC")];
    let set = vec![("ADDED".into(), "1".into())];
    let options = Options { agent, policies: vec![Policy::Strict], set, platform: Platform::Unix };
    let _: &mut Command = sanitize_command(&mut Command::new("env"), &Options::default());
    let _ = match options.platform {
        Platform::Unix => 0,
        Platform::Windows => 1,
    };
    print!("{RULES_VERSION} {agent}");
    for (name, _) in sanitize_env(env, &options) {
        print!(" {}", name.to_string_lossy());
    }
    for Dropped { name, class, reason } in explain_env(env, &options) {
        assert!(!reason.is_empty());
        print!(" {name}:{class}");
    }
    println!();
    Ok(())
}
