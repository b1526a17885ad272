//! `ddart parse`, and the other commands that show the tree or the grammar.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, ddart, piped};

#[test]
fn prints_what_was_typed_with_errors_beside_valid_nodes() {
    let sandbox = Sandbox::with(&[
        ("a.darts", "# \u{1b}\n1. １s 2X3T => 4\n"),
        ("b.ddong", "+5 *2\n"),
    ]);
    let done = sandbox.run("parse a.darts b.ddong");
    assert!(
        done.status == 1 && done.err.contains("bad-bonus"),
        "{done:?}"
    );
    insta::assert_snapshot!(done.out);
}

fn collect_leaves<'a>(node: &'a Value, leaves: &mut Vec<&'a Value>) {
    match node["children"].as_array() {
        Some(children) => children
            .iter()
            .for_each(|child| collect_leaves(child, leaves)),
        None => leaves.push(node),
    }
}

#[test]
fn json_has_a_line_for_each_top_level_node_and_true_offsets() {
    let text = format!(
        "# 메모\u{202e}\r\n\r\n9000\r\n{}=> 1\r\n1\r\n+1 x\r\n",
        "×1 /1\r\n".repeat(9000)
    );
    let done = piped("parse --format json", &text);
    assert!(done.status == 1 && !done.out.contains('\u{202e}'));
    let nodes = done.json();
    let tops = nodes.iter().map(|node| json!([node["kind"], node["line"]]));
    assert_eq!(
        Vec::from_iter(tops),
        [
            json!(["comment", 1]),
            json!(["game", 3]),
            json!(["game", 9005])
        ]
    );

    let mut leaves = Vec::new();
    nodes
        .iter()
        .for_each(|node| collect_leaves(node, &mut leaves));
    assert_eq!(
        leaves
            .iter()
            .filter(|leaf| leaf["kind"] == "operand")
            .count(),
        18_000
    );
    for leaf in leaves {
        let [start, end] = ["start", "end"].map(|key| leaf[key].as_u64().unwrap() as usize);
        assert_eq!(leaf["text"], text[start..end]);
    }
}

#[test]
fn a_long_game_is_cut_unless_full() {
    let text = "*1 /1\n".repeat(500);
    let count_turns = |command| piped(command, &text).out.matches("  turn ").count();
    assert!(count_turns("parse") < 40);
    assert_eq!(count_turns("parse --full"), 500);
}

#[test]
fn repl_shows_the_tree_of_the_last_game_or_of_its_argument() {
    let tree = ddart("parse -e 1S2D*3T").out;
    assert!(piped("repl", "1S2D*3T\n:tree\n").out.ends_with(&tree));
    assert_eq!(piped("repl", ":tree 1S2D*3T\n").pair(), (0, &*tree));
}

#[test]
fn repl_hints_at_tree_before_any_game() {
    for input in [":tree\n", "# comment\n:tree\n"] {
        let done = piped("repl", input);
        assert_eq!((done.status, &*done.err), (0, ""));
        assert!(done.out.starts_with("Type a game first"), "{done:?}");
    }
}

#[test]
fn repl_fails_on_an_invalid_command_from_a_pipe() {
    for input in [":tree1S2D3T\n", ":nothing\n", ":rule nothing\n"] {
        assert_eq!(piped("repl", input).pair(), (1, ""), "{input}");
    }
}

#[test]
fn rule_draws_a_grammar_and_overwrites_only_an_svg() {
    let sandbox = Sandbox::with(&[("a.darts", "1S2D3T")]);
    assert_eq!(sandbox.run("rule ddong --svg a.svg").status, 0);
    assert_eq!(sandbox.run("rule DDONG --svg a.svg").status, 0);
    assert_eq!(
        sandbox.read("a.svg"),
        include_str!("../../docs/ddong-grammar.svg")
    );
    for arguments in [
        "darts --svg a.darts",
        "bad-bonus --svg b.svg",
        "--svg b.svg",
    ] {
        assert_eq!(sandbox.run(&format!("rule {arguments}")).pair(), (2, ""));
    }
    assert_eq!(sandbox.read("a.darts"), "1S2D3T");
}
