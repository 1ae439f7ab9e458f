//! A site's own templates, styles and scripts, and the command that starts them.

use crate::club::{assert_has, built, club, configure, tree};
use crate::support::Sandbox;

/// Builds the site, and gives the path and text of the one hashed file that fits.
fn hashed(site: &Sandbox, start: &str, ending: &str) -> (String, String) {
    site.run(&["build"]).exits(0);
    let mut files = tree(site, "public/hashed").into_iter();
    let (name, bytes) = files.find(|(name, _)| name.starts_with(start) && name.ends_with(ending)).unwrap();
    (name, String::from_utf8(bytes).unwrap())
}

#[test]
fn unedited_copies_of_every_built_in_file_change_nothing() {
    let site = club("");
    site.run(&["build", "--out", "before"]).exits(0);
    let copied = site.run(&["override", "content", "site/", "./templates"]).exits(0).stderr;
    assert_eq!(copied.replace("Created ", ""), site.run(&["override"]).exits(0).stdout);
    site.run(&["build"]).exits(0);
    assert!(tree(&site, "public") == tree(&site, "before"));
}

#[test]
fn a_copy_never_replaces_the_sites_own_file() {
    let site = club("");
    site.write("templates/page.html", "mine");
    assert_has(&site.run(&["override", "templates"]).exits(0).stderr, "Kept your own templates/page.html");
    assert_eq!(built(&site, "how-to-play/index.html"), "mine");
}

#[test]
fn a_new_translation_starts_from_english() {
    let site = club("language = 'de'");
    site.run(&["override", "site/strings/de.toml"]).exits(0);
    site.write("site/strings/de.toml", site.read("site/strings/de.toml").replace("\"Play\"", "\"Spielen\""));
    assert_has(&built(&site, "index.html"), ">Spielen<");
    site.run(&["check"]).exits(0);
}

#[test]
fn a_page_is_copied_in_the_sites_language_and_its_edits_show() {
    for name in ["content/how-to-play.md", "content"] {
        let site = club("language = 'es-MX'");
        site.run(&["override", name]).exits(0);
        let page = site.read("content/how-to-play.md");
        site.write("content/how-to-play.md", page.replace("## La pausa", "## El recreo"));
        assert_has(&built(&site, "how-to-play/index.html"), "El recreo");
    }
}

#[test]
fn unreadable_colours_build_but_fail_the_check() {
    let site = club("[colours]\ntext = '#fff'");
    site.run(&["build"]).exits(0);
    let run = site.run(&["check"]).exits(1);
    assert_has(&(run.stdout + &run.stderr), "`text` #ffffff on `background` #faf6ee has a contrast of 1.0:1");
}

#[test]
fn a_wrong_name_copies_nothing() {
    let site = club("");
    let before = tree(&site, "");
    site.run(&["override", "site", "page.html"]).fails_with("did you mean templates/page.html?");
    for name in ["", "words", "site/strings/../../../de.toml"] {
        site.run(&["override", name]).fails_with("there is no built-in file");
    }
    assert!(tree(&site, "") == before);
    Sandbox::new().run(&["override", "site"]).fails_with("guesswork init");
}

#[test]
fn colours_and_custom_styles_end_the_stylesheet_and_change_its_name() {
    let site = club("");
    let (plain_name, plain) = hashed(&site, "game.", ".css");
    configure(&site, "[colours]\nexact = '#0a0'\n[colours.dark]\ntext = '#ffffff'");
    site.write("site/css/custom.css", "h1 { top: 0; } /* </style> */");
    let (name, css) = hashed(&site, "game.", ".css");
    assert_ne!(name, plain_name);
    let added = css.strip_prefix(&plain).unwrap();
    assert!(added.starts_with("@media not all and (prefers-color-scheme:dark){:root{--exact:#00aa00;"));
    assert_has(added, "@media (prefers-color-scheme:dark){:root{--text:#ffffff;");
    assert!(added.ends_with("}}h1 { top: 0; } /* </style> */"));
    assert_eq!(site.read("public/404.html").matches("</style>").count(), 1);
}

#[test]
fn a_stylesheet_brings_its_fonts_along() {
    let site = club("");
    site.write("site/fonts/club.woff2", "font");
    site.write("site/css/custom.css", "@font-face { src: url(../fonts/club.woff2) }");
    let (font, _) = hashed(&site, "club.", ".woff2");
    assert_has(&hashed(&site, "site.", ".css").1, &format!("url(\"../hashed/{font}\")"));
    assert_has(&site.read("public/404.html"), &format!("url(\"./hashed/{font}\")"));
}

#[test]
fn a_sites_own_script_is_published_unchanged_beside_what_it_may_import() {
    let site = club("");
    let script = "import * as hash from './core/sha256.js';\nexport default {} / 2; // '";
    site.write("site/js/club.js", script);
    site.write("content/a.md", "<script type=module src=\"{{ asset('js/club.js') }}\"></script>");
    let (name, published) = hashed(&site, "scripts.", "/js/club.js");
    assert_eq!(published, script);
    assert!(site.path("public/hashed").join(name.replace("club.js", "core/sha256.js")).exists());
    assert_has(&site.read("public/a/index.html"), &format!("src=\"../hashed/{name}\""));
    assert_has(&site.read("public/index.html"), "src=\"./hashed/game.");

    site.write("site/js/core/sha256.js", "export const sha256 = null;");
    assert_ne!(hashed(&site, "scripts.", "/js/club.js").0, name);
    assert_has(&site.read("public/index.html"), "src=\"./hashed/scripts.");
}

#[test]
fn an_edited_module_that_no_longer_fits_fails_the_build_by_name() {
    let site = club("");
    for (path, text, report) in [
        (
            "site/js/ui/records.js",
            "\nimport { logbook } from './storage.js';\nexport function drawRecords() {}",
            "site/js/ui/records.js:2: site/js/ui/storage.js doesn't export `logbook`",
        ),
        (
            "site/js/core/statistics.js",
            "export function statisticsOf() {}",
            "site/js/core/statistics.js:1: this doesn't export `dailyFigures`, which site/js/ui/records.js imports",
        ),
        ("site/js/extras.js", "export {};", "site/js/extras.js:1: this doesn't export `startExtras`"),
        ("site/js/game.js", "import './ui/gone.js';", "site/js/game.js:1: cannot import `./ui/gone.js`"),
    ] {
        site.write(path, text);
        site.run(&["build"]).fails_with(report);
        assert_has(&site.run(&["check"]).exits(1).stdout, report);
        std::fs::remove_file(site.path(path)).unwrap();
    }
}
