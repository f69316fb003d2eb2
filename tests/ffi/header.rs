//! The committed header is the one that the source gives.

use std::path::Path;

#[test]
fn the_header_is_current() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let config = cbindgen::Config::from_file(root.join("cbindgen.toml")).unwrap();
    let builder = cbindgen::Builder::new().with_config(config);
    let bindings = builder.with_src(root.join("src/ffi/mod.rs")).generate();
    let mut generated = Vec::new();
    bindings.unwrap().write(&mut generated);
    let generated = tidy(&String::from_utf8(generated).unwrap());

    let path = root.join("include/thinker.h");
    if std::env::var_os("WRITE_HEADER").is_some() {
        std::fs::write(&path, &generated).unwrap();
    }
    let is_current = std::fs::read_to_string(&path).unwrap() == generated;
    assert!(is_current, "include/thinker.h is stale: run `make header`");
}

/// cbindgen writes comments that C89 lacks, and gives the shortest comment three lines.
fn tidy(header: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for line in header.lines() {
        let code = line.strip_suffix("// __cplusplus").unwrap_or(line);
        lines.push(code.trim_end().into());
        match &lines[..] {
            [.., open, text, close] if open.trim() == "/*" && close.trim() == "*/" => {
                let comment = format!("{open} {} */", text.trim());
                lines.splice(lines.len() - 3.., [comment]);
            }
            [.., a, b] if a.is_empty() && b.is_empty() => drop(lines.pop()),
            _ => {}
        }
    }
    lines.join("\n") + "\n"
}
