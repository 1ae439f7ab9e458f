//! What `build` renders.

use serde_json::{Value, json};

use crate::club::{assert_has, built, club, configure, tree};
use crate::support::Sandbox;

/// Keeps the snapshots clear of the default look, which is free to change.
const BARE_PAGE: &str = "{% for item in nav %}[{{ item.title }} {{ item.url }}{{ ' *' if item.current }}]{% endfor %}\n{{ page.content }}";

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).unwrap().1.split_once(end).unwrap().0
}

fn game_settings(site: &Sandbox) -> Value {
    serde_json::from_str(between(&built(site, "index.html"), r#"id="game-config">"#, "</script>")).unwrap()
}

/// Drops every default page but the game and the 404 page.
fn drop_help_pages(site: &Sandbox) {
    site.run(&["build"]).exits(0);
    for page in tree(site, "public").keys().filter_map(|path| path.strip_suffix("/index.html")) {
        site.write(&format!("content/{page}.md"), "+++\ndraft = true\n+++\n");
    }
}

#[test]
fn the_same_input_gives_the_same_bytes_on_any_day_and_any_threads() {
    let empty = Sandbox::new();
    empty.run(&["build"]).exits(0);
    let mut later = empty.command(&["build", "--out", "again", "--threads", "1"]);
    assert!(later.env("GUESSWORK_NOW", "2040-06-01T00:00:00Z").output().unwrap().status.success());
    assert!(tree(&empty, "public") == tree(&empty, "again"));

    let manifest: Value = serde_json::from_str(&empty.read("public/guesswork.json")).unwrap();
    for edition in manifest["editions"].as_array().unwrap() {
        let bundle = edition["bundle"].as_str().unwrap();
        assert_has(bundle, edition["id"].as_str().unwrap());
        assert!(empty.path("public").join(bundle).exists());
    }
}

#[test]
fn markdown_is_rendered_with_examples_links_and_a_menu() {
    let site = club("");
    drop_help_pages(&site);
    site.write("templates/page.html", BARE_PAGE);
    site.write("content/news/cup.png", "");
    site.write("content/hidden.md", "+++\nwhen = '6 in site.lengths'\nnav = 0\n+++");
    site.write("content/rules.md", "+++\ntitle = 'Rules'\nnav = 1\n+++");
    site.write(
        "content/news/año 1.md",
        r#"+++
title = "News"
nav = 2
date = 2027-01-04
+++
## Written on {{ page.extra.date }}
### Scores {#table}

{% for tile in clues("ALLEY", "apple") %}{{ tile.letter }}:{{ tile.clue }} {% endfor %}

[source](../rules.md#top), [root](/rules/), [home](../index.md), [left out](../hidden.md),
[also left out]({{ root }}hidden/), [outside](https://example.org/a.md), ![cup](cup.png)
"#,
    );
    insta::assert_snapshot!(built(&site, "news/año 1/index.html"));
    assert!(!site.path("public/hidden").exists() && site.path("public/news/cup.png").exists());
}

#[test]
fn hosts_and_crawlers_get_their_files() {
    let site = club("title = 'Club'\ndescription = 'Fridays.'\nbase_url = 'https://example.org/a&b'");
    drop_help_pages(&site);
    site.write("content/words.md", "# Our words");
    site.write("templates/page.html", "{% include 'head.html' %}");
    site.write("templates/404.html", "");
    for icon in ["icon.svg", "icon-192.png", "icon-512.png", "preview.png"] {
        site.write(&format!("site/icons/{icon}"), icon);
    }
    site.run(&["build"]).exits(0);
    let files =
        [".nojekyll", "_headers", "manifest.webmanifest", "robots.txt", "sitemap.xml", "words/index.html"];
    let shown = files.map(|file| format!("--- {file}\n{}\n", site.read(&format!("public/{file}"))));
    insta::assert_snapshot!(shown.concat());
}

#[test]
fn a_site_without_an_address_has_no_sitemap() {
    let site = club("");
    site.run(&["build"]).exits(0);
    assert!(!tree(&site, "public").contains_key("sitemap.xml"));
}

#[test]
fn help_tells_of_the_sites_own_letters_and_lists() {
    let site = Sandbox::new();
    site.write("answers.txt", "cañón\nárbol\n");
    site.run(&["init", ".", "--language", "es", "--answers", "answers.txt"]).exits(0);
    let help = built(&site, "how-to-play/index.html");
    assert_has(&help, "ú ü = <strong>u</strong>");
    assert_has(&help, "y z ñ");
    assert_has(
        &site.read("public/word-lists/index.html"),
        "solo se acepta una palabra que pueda ser respuesta",
    );
}

#[test]
fn no_address_starts_at_the_hosts_root() {
    let site = club("offline = true");
    site.run(&["build"]).exits(0);
    for (path, bytes) in tree(&site, "public") {
        let text = String::from_utf8_lossy(&bytes);
        for start in ["href=\"/", "src=\"/", "url(/", "content=\"/", "\":\"/"] {
            assert!(!text.contains(start), "{path} has {start}");
        }
    }
}

#[test]
fn titles_and_translations_stay_text() {
    let title = r#"</title></script><i>"*a*" & {{ b }}"#;
    let site = club(&format!("title = '{title}'\ndescription = \"<i>\\nX-Header: 1\""));
    site.write("site/strings/en.toml", format!("[nav]\nplay = '{title}'\n[game]\nkept = '{title}'"));
    site.write(
        "content/a.md",
        format!("+++\ntitle = '{title}'\nnav = 1\n+++\n{{{{ site.title }}}} `{{{{ t('nav.play') }}}}`"),
    );

    let settings = game_settings(&site);
    assert_eq!([&settings["title"], &settings["strings"]["kept"]], [title; 2]);
    let manifest: Value = serde_json::from_str(&site.read("public/manifest.webmanifest")).unwrap();
    assert_eq!(manifest["name"], title);
    assert!(!site.read("public/_headers").contains("X-Header"));

    let escaped = "&lt;/title&gt;&lt;/script&gt;&lt;i&gt;&quot;*a*&quot; &amp; {{ b }}";
    assert_has(&site.read("public/a/index.html"), &format!("<p>{escaped} <code>{escaped}</code></p>"));
    for (path, html) in tree(&site, "public").iter().filter(|(path, _)| path.ends_with(".html")) {
        assert!(!String::from_utf8_lossy(html).contains("<i>\""), "{path}");
    }
}

#[test]
fn files_saved_on_windows_give_the_same_site() {
    let sources = [
        ("content/a.md", "+++\ntitle = 'Año'\n+++\nOne\n\n    two\n"),
        ("templates/page.html", "{{ page.title }}\n{{ page.content }}{{ t('nav.play') }}"),
        ("site/strings/en.toml", "[nav]\nplay = 'Más'\n"),
        ("site/css/custom.css", "a {\n  content: 'é';\n}\n"),
    ];
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    let site = club("");
    let [plain, marked, wide] = encodings.map(|encode| {
        sources.iter().for_each(|(path, text)| site.write(path, encode(text)));
        assert_has(&built(&site, "a/index.html"), "Año\n<p>One</p>");
        tree(&site, "public")
    });
    assert!(plain == marked && plain == wide);
}

#[test]
fn strings_fall_back_key_by_key() {
    let site = club("language = 'es-MX'");
    site.write("site/strings/en.toml", "[club]\nmotto = 'Play on, {name}'");
    site.write("site/strings/es-MX.toml", "[game]\nletters = { other = '{count} l.' }");
    site.write("content/a.md", "{{ t('club.motto', name='Ana') }}: {{ t('nav.play') }}");
    assert_has(&built(&site, "a/index.html"), "Play on, Ana: Jugar");
    let strings = &game_settings(&site)["strings"];
    assert_eq!(strings["letters"], json!({ "other": "{count} l." }));
    assert_has(strings["kept"].as_str().unwrap(), "Tu tablero");
}

#[test]
fn a_page_comes_from_the_site_before_the_defaults_and_in_its_language_if_it_can() {
    let site = club("language = 'es'");
    assert_has(&built(&site, "404.html"), "no encontrada");
    site.write("content/404.md", "Ours");
    assert_has(&built(&site, "404.html"), "Ours");
    site.write("content/es/404.md", "La nuestra");
    assert_has(&built(&site, "404.html"), "La nuestra");
    configure(&site, "");
    assert_has(&built(&site, "404.html"), "Ours");
    assert!(!site.path("public/es").exists());
}

#[test]
fn static_files_are_copied_and_may_replace_the_hosts_files() {
    let site = club("");
    for path in ["_headers", ".well-known/security.txt", "a.txt~", ".a.txt.swp"] {
        site.write(&format!("static/{path}"), "ours");
    }
    assert_eq!(built(&site, "_headers"), "ours");
    let ours: Vec<_> = tree(&site, "public")
        .into_iter()
        .filter(|(_, bytes)| bytes == b"ours")
        .map(|(path, _)| path)
        .collect();
    assert_eq!(ours, [".well-known/security.txt", "_headers"]);
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_only_to_a_file_of_the_site() {
    let (site, elsewhere) = (club(""), Sandbox::new());
    elsewhere.write("private.txt", "");
    site.write("static/a.txt", "ours");
    let link_to = |target: &std::path::Path| {
        let _ = std::fs::remove_file(site.path("static/link"));
        std::os::unix::fs::symlink(target, site.path("static/link")).unwrap();
        site.run(&["build"])
    };
    link_to(&elsewhere.path("private.txt")).fails_with("static/link: this link leads outside the site");
    link_to("../words".as_ref()).fails_with("leads to a folder");
    link_to("gone".as_ref()).fails_with("leads to nothing");
    link_to("a.txt".as_ref()).exits(0);
    assert_eq!(site.read("public/link"), "ours");
}

#[test]
fn a_pinned_word_tells_the_game_its_length() {
    let site = Sandbox::new();
    site.write("guesswork.toml", "lengths = [4, 5]\n[words]\nbuiltin_guesses = false\n");
    site.write("words/sources/answers.txt", "pear\nlemon\n");
    site.write("words/sources/pins.txt", "2027-02-01 lemon\n");
    site.run(&["words", "update"]).exits(0);
    assert_eq!(game_settings(&site)["pins"], json!({ "2027-02-01": 5 }));
}

#[test]
fn a_letter_without_a_key_or_a_length_without_words_fails_the_build() {
    let site = club("");
    configure(&site, "alphabet = 'abcdefghijklmno'");
    site.run(&["build"]).fails_with("uses the letter 'p', which has no key");
    site.write("guesswork.toml", "lengths = [5, 7]");
    site.run(&["build"]).fails_with("guesswork.toml:1: `lengths` has 7");
}

#[test]
fn mistakes_name_their_file_and_line() {
    let site = club("");
    let cases = [
        ("content/a.md", "+++\ntitle = 'A'\n+++\n\n{{ site.titel }}"),
        ("content/a.md", "\n{{ t('nav.plya') }}"),
        ("content/a.md", "{{ t(“nav.play”) }}"),
        ("content/a.md", "{{ clues('apple', 'pear') }}"),
        ("content/a.md", "{{ asset('css/stie.css') }}"),
        ("content/a.md", "+++\ntemplate = 'wide.html'\n+++"),
        ("content/a.md", "+++\n\nwhen = 'nothing()'\n+++"),
        ("content/a.md", "{% include '../guesswork.toml' %}"),
        ("content/a.md", "{% for i in range(999999999) %}{% endfor %}"),
        ("content/index.md", "+++\ndraft = true\n+++"),
        ("templates/head.html", "\n\n{% if %}"),
        ("templates/head.html", "{% include 'head.html' %}"),
        ("site/js/lost.js", "\nimport { a } from './game.js';"),
        ("site/js/lost.js", "\nalert('</SCRIPT>');"),
        ("site/css/custom.css", "\n/* open"),
        ("site/strings/en.toml", "\nnav = 'Menu'"),
        ("site/strings/en.toml", "[nav]\nplay = 3"),
        ("static/index.html", ""),
        ("static/history", ""),
        ("static/hashed/logo.png", ""),
    ];
    let reports = cases.map(|(path, text)| {
        site.write(path, text);
        let report = site.run(&["build"]).exits(2).stderr;
        std::fs::remove_file(site.path(path)).unwrap();
        report
    });
    insta::assert_snapshot!(reports.concat());
    assert!(!site.path("public").exists());
}

#[test]
fn a_list_edited_since_the_last_update_gets_a_warning() {
    let site = club("");
    assert!(!site.run(&["build"]).exits(0).stderr.contains("words update"));
    site.write("words/sources/answers.txt", "apple\ncrane\nlemon\nmango\n");
    assert_has(&site.run(&["build"]).exits(0).stderr, "have changed; run `guesswork words update`");
}
