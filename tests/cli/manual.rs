//! The manual page, the completions, and every command shown in the docs.

use std::path::Path;

use crate::harness::{Folder, Run, THINKER, thinker};

#[test]
fn the_manual_page_covers_every_command() {
    thinker("man").says(&[
        ".TH thinker 1",
        "\\-\\-no\\-leading\\-zero",
        ".SS thinker solve",
        "\\-\\-consistent",
    ]);
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        thinker(&format!("completions {shell}")).says(&["max-guesses"]);
    }
}

/// Whether `actual` is `expected`, in which a line of "..." stands for any lines.
fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match expected {
        [] => actual.is_empty(),
        ["...", rest @ ..] => (0..=actual.len()).any(|skip| matches(rest, &actual[skip..])),
        [line, rest @ ..] => actual.first() == Some(line) && matches(rest, &actual[1..]),
    }
}

#[test]
fn the_examples_in_the_docs_are_true() {
    let folder = Folder::new();
    let bin = Path::new(THINKER).parent().unwrap().display();
    let path = format!("{bin}:{}", std::env::var("PATH").unwrap());
    let pages = [
        include_str!("../../README.md"),
        include_str!("../../docs/cli.md"),
        include_str!("../../docs/assist.md"),
        include_str!("../../docs/formats.md"),
    ];
    let blocks = pages
        .iter()
        .flat_map(|page| page.split("```console").skip(1));
    let examples: Vec<_> = blocks
        .flat_map(|block| block.split_once("```").unwrap().0.split("\n$ ").skip(1))
        .collect();
    assert!(examples.len() >= 10);
    for example in examples {
        let lines: Vec<_> = example.lines().collect();
        let script = format!("exec 2>&1; {}", lines[0]);
        let output = folder
            .command("sh")
            .args(["-c", &script])
            .env("PATH", &path)
            .output();
        let out = Run::from(output.unwrap()).out;
        let actual: Vec<_> = out.lines().collect();
        assert!(matches(&lines[1..], &actual), "$ {}\n{out}", lines[0]);
    }
}
