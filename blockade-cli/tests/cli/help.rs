//! All the help, as users read it. To accept a change, run this with `BLOCKADE_REPIN=1`.

use crate::shell::{Shell, repository};

#[test]
fn the_help_is_as_recorded() {
    let shell = Shell::new();
    let mut text = shell.ok("--help");
    let list = text.lines().skip_while(|line| *line != "Commands:").skip(1);
    let rows = list.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let commands: Vec<_> =
        rows.filter_map(|row| row.split_whitespace().next().map(String::from)).collect();
    assert!(commands.contains(&"generate".into()));
    for command in commands.iter().filter(|command| *command != "help") {
        text +=
            &format!("\n$ blockade {command} --help\n{}", shell.ok(&format!("{command} --help")));
    }
    let (text, path) =
        (text.replace("blockade.exe", "blockade"), repository("blockade-cli/tests/cli/help.txt"));
    if std::env::var_os("BLOCKADE_REPIN").is_some() {
        std::fs::write(&path, &text).unwrap();
    }
    // Help is wrapped to the terminal, so only the words count.
    let words = |text: &str| text.split_whitespace().map(String::from).collect::<Vec<_>>();
    assert!(words(&text) == words(&std::fs::read_to_string(path).unwrap()), "it is now:\n{text}");
}
