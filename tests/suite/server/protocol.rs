//! The life cycle, negotiation and bad messages.

use std::io::{self, Read, Write};

use ddart::MAX_INPUT_BYTES;
use serde_json::{Value, json};

use super::client::{Client, create_range};

#[test]
fn enforces_the_life_cycle() {
    let mut client = Client::spawn(&[]);
    assert_eq!(
        client.request("shutdown", Value::Null)["error"]["code"],
        -32002
    );
    let mut client = client.initialize(json!({"capabilities": {}}));
    assert_eq!(
        client.request("initialize", json!({}))["error"]["code"],
        -32600
    );
    assert_eq!(
        client.request("shutdown", Value::Null).get("result"),
        Some(&Value::Null)
    );
    assert_eq!(
        client.query("hover", "a.darts", json!({}))["error"]["code"],
        -32600
    );
    assert_eq!(client.exit(), Some(0));
    assert_eq!(Client::spawn(&[]).exit(), Some(1));
}

#[test]
fn negotiates_the_position_encoding() {
    for (offered, encoding, column) in [
        (json!(["utf-8", "utf-16"]), "utf-8", 12),
        (json!(["latin-1", "utf-32"]), "utf-32", 7),
        (Value::Null, "utf-16", 8),
    ] {
        let params = json!({"capabilities": {"general": {"positionEncodings": offered}}});
        let mut client = Client::spawn(&[]).initialize(params);
        assert_eq!(client.capabilities["positionEncoding"], encoding);
        client.open("a.csv", "note,game\r\n🎯한,1S2D3T\r🎯한,1S2D33T\r\n");
        let range = create_range([2, column], [2, column + 2]);
        let diagnostics = client.get_diagnostics("a.csv");
        assert_eq!(
            (&diagnostics[1]["code"], &diagnostics[1]["range"]),
            (&json!("score-range"), &range)
        );
        client.edit("a.csv", range, "3");
        assert_eq!(client.get_codes("a.csv"), ["heading"]);
    }
}

#[test]
fn clamps_positions_outside_the_text_or_inside_a_character() {
    let mut client = Client::with_file("a.darts", "1S2D\r\n🎯");
    client.edit("a.darts", create_range([0, 99], [0, 99]), "3T");
    client.edit("a.darts", create_range([1, 1], [u32::MAX, 0]), "");
    assert!(client.get_codes("a.darts").is_empty());
}

#[test]
fn uses_the_client_locale_unless_lang_is_given() {
    for (arguments, locale, expected) in [
        (&[][..], "ko-KR", "보너스"),
        (&[], "en-US", "is not a bonus"),
        (&["--lang=en"], "ko", "is not a bonus"),
    ] {
        let mut client = Client::spawn(arguments).initialize(json!({"locale": locale}));
        client.open("a.darts", "1S2X3T");
        assert!(
            client.get_diagnostics("a.darts")[0]["message"]
                .to_string()
                .contains(expected)
        );
    }
}

#[test]
fn continues_after_malformed_messages() {
    let mut client = Client::with_file("a.darts", "1S2X3T");
    for (body, code) in [
        (&b"{"[..], -32700),
        (b"\xff", -32700),
        (b"", -32700),
        (b"7", -32600),
        (b"{}", -32600),
    ] {
        client.send(body);
        let response = client.read_response();
        assert_eq!(
            (response.get("id"), &response["error"]["code"]),
            (Some(&Value::Null), &json!(code))
        );
    }
    client
        .stdin
        .write_all(b"Content-Length: many\r\n\r\n{}")
        .unwrap();
    assert_eq!(client.read_response()["error"]["code"], -32700);
    for name in ["a.darts", "unopened.darts"] {
        assert_eq!(
            client.query("hover", name, json!({"position": -1}))["error"]["code"],
            -32602
        );
    }
    client.notify("textDocument/didOpen", json!([]));
    assert_eq!(client.get_codes("a.darts"), ["bad-bonus"]);
    assert!(client.log[0].contains("didOpen: invalid parameters"));
}

#[test]
fn makes_no_edit_to_a_document_that_missed_a_change() {
    let lose_changes: [fn(&mut Client); 2] = [
        |client| {
            client.send(r#"{"method": "textDocument/didChange", "params": "\ud800"}"#);
            assert_eq!(client.read_response()["error"]["code"], -32700);
        },
        |client| client.edit("a.darts", json!({"start": -1}), "1s1s1s"),
    ];
    for lose_change in lose_changes {
        let mut client = Client::with_file("a.darts", "1s2d3t");
        lose_change(&mut client);
        assert_eq!(
            client.query("formatting", "a.darts", json!({}))["error"]["code"],
            -32602
        );
        client.open("a.darts", "1s2d3t");
        assert_eq!(client.get_codes("a.darts"), ["spelling"]);
    }
}

#[test]
fn continues_past_the_size_limits() {
    let mut client = Client::with_file("a.darts", "1S2D3T #");
    // The message is written in pieces, since serializing it would take most of the test's time.
    let item = json!({"uri": client.get_uri("b.darts"), "languageId": "darts", "version": 1, "text": "<text>"});
    let message =
        json!({"method": "textDocument/didOpen", "params": {"textDocument": item}}).to_string();
    let (head, tail) = message.split_once("<text>").unwrap();
    let send_text = |client: &mut Client, length: usize| {
        write!(
            client.stdin,
            "Content-Length: {}\r\n\r\n{head}",
            head.len() + length + tail.len()
        )
        .unwrap();
        let mut writer = io::BufWriter::with_capacity(1 << 20, &mut client.stdin);
        io::copy(
            &mut io::repeat(b'1').take(length as u64).chain(tail.as_bytes()),
            &mut writer,
        )
        .unwrap();
        writer.flush().unwrap();
    };
    send_text(&mut client, MAX_INPUT_BYTES + 1);
    assert_eq!(client.get_codes("b.darts"), ["too-large"]);
    send_text(&mut client, 2 * MAX_INPUT_BYTES);
    assert_eq!(client.read_response()["error"]["code"], -32600);
    client.open("a.darts", "1S2X3T");
    assert_eq!(client.get_codes("a.darts"), ["bad-bonus"]);
}

#[test]
fn drops_every_document_after_a_change_with_no_uri() {
    let mut client = Client::with_file("a.darts", "1s2d3t\n");
    client.notify("textDocument/didChange", json!({"contentChanges": []}));
    let params = json!({"textDocument": {"uri": client.get_uri("a.darts")}});
    let response = client.request("textDocument/formatting", params);
    assert_eq!(response["error"]["code"], -32602);
}
