//! Answers' own spellings and definitions. How they are shown is tested in tests/browser/glossary.test.js.

use guesswork::rules::{Mode, Seed};
use guesswork::share::Share;
use guesswork::site::Site;
use serde_json::{Value, json};

use crate::support::Sandbox;

const LIST: &str = "words/sources/answers.csv";

fn spanish(list: &str, flags: &[&str]) -> Sandbox {
    let site = Sandbox::new();
    site.write("lista.csv", list);
    site.run(&[&["init", ".", "--language=es", "--answers=lista.csv"], flags].concat()).exits(0);
    site
}

/// The entries that a build publishes, on a site so small that they make one part.
fn published(site: &Sandbox) -> Value {
    site.run(&["build"]).exits(0);
    serde_json::from_str::<Value>(&site.read("public/glossary/0.json")).unwrap()["words"].take()
}

#[test]
fn a_correction_needs_only_a_build_and_makes_no_edition() {
    let site = spanish("Palabra,Definición\nCAÑÓN,Un vale\nperro,Ladra\nqueso,\n", &[]);
    assert_eq!(published(&site), json!({ "cañon": ["CAÑÓN", "Un vale"], "perro": ["", "Ladra"] }));
    let manifest = site.read("public/guesswork.json");

    site.write(LIST, "Palabra,Definición\nCAÑÓN,Un valle\nperro,\nqueso,Se come\n");
    assert_eq!(published(&site), json!({ "cañon": ["CAÑÓN", "Un valle"], "queso": ["", "Se come"] }));
    assert_eq!(site.run(&["words", "update"]).exits(0).stdout, "");
    site.run(&["build"]).exits(0);
    assert_eq!(site.read("public/guesswork.json"), manifest);
}

#[test]
fn an_old_editions_answers_keep_their_spelling() {
    let site = spanish("Palabra,Definición\ncañón,Un valle\n", &[]);
    for list in ["Palabra\nárbol\n", "Palabra\nperro\n"] {
        site.write(LIST, list);
        site.run(&[
            "words",
            "update",
            "--from",
            if list.contains('á') { "2027-02-01" } else { "2027-03-01" },
        ])
        .exits(0);
    }
    let expected = json!({ "arbol": ["árbol", ""], "cañon": ["cañón", "Un valle"] });
    assert_eq!(published(&site), expected);
    std::fs::remove_file(site.path(LIST)).unwrap();
    assert_eq!(published(&site), expected);

    site.write("words/glossary.json", r#"{"format": 2}"#);
    site.run(&["build"]).fails_with("words/glossary.json: this is format 2");
}

#[test]
fn a_file_of_definitions_defines_the_word_that_is_listed() {
    let site = spanish("Palabra,Definición\nsábana,\nlimon,\nperro,Ladra\n", &[]);
    site.write("words/sources/pins.txt", "2027-02-01 Ratón\n");
    let definitions =
        "Word;Definition\nsábana;De cama\nsabana;Llanura\nlimón;Fruta\nperro;Can\nnieve;Sobra\n";
    site.write("words/sources/definitions.csv", definitions);
    assert!(!site.run(&["words", "update"]).exits(0).stderr.contains("not used"));
    let expected = json!({
        "limon": ["limón", "Fruta"], "perro": ["", "Can"], "raton": ["Ratón", ""], "sabana": ["sábana", "De cama"],
    });
    assert_eq!(published(&site), expected);

    site.write("words/sources/definitions.csv", "perro\nqueso\n");
    site.run(&["build"]).fails_with("definitions.csv: found no definitions");
}

#[test]
fn english_answers_fall_back_on_the_built_in_definitions_unless_there_is_a_dictionary() {
    let site = Sandbox::new();
    site.write("list.txt", "Word,Definition\ncrane,a tall bird\nlemon,\n");
    site.run(&["init", ".", "--answers=list.txt"]).exits(0);
    let lemon = json!(["", "yellow oval fruit with juicy acidic flesh"]);
    assert_eq!(published(&site), json!({ "crane": ["", "a tall bird"], "lemon": lemon }));
    assert!(site.read("public/licences/index.html").contains("WordNet 3.0 Copyright"));

    site.write("guesswork.toml", site.read("guesswork.toml").replace("# dictionary =", "dictionary ="));
    assert_eq!(published(&site), json!({ "crane": ["", "a tall bird"] }));
}

#[test]
fn every_built_in_answer_has_one_definition() {
    let (definitions, answers) =
        (include_str!("../../words/definitions.tsv"), include_str!("../../words/sources/answers.txt"));
    let defined = definitions.lines().filter_map(|line| Some(line.split_once('\t')?.0));
    assert!(defined.eq(answers.lines().filter(|line| !line.starts_with('#'))));
}

#[test]
fn the_gallery_spells_an_answer_once_its_day_is_over_and_json_does_not() {
    let site = spanish("cañón\n", &[]);
    site.run(&["build"]).exits(0);
    site.write("guesswork.toml", format!("future_dates = false\n{}", site.read("guesswork.toml")));
    site.run(&["build", "--out=sealed"]).exits(0);
    assert!(!site.read("sealed/glossary/0.json").contains("cañ"));
    let opened = Site::open(site.path("")).unwrap();
    let version = opened.catalog().in_force(5, "2027-01-15".parse().unwrap()).unwrap().version();
    let seed: Seed = "2027-01-15".parse().unwrap();
    let share =
        Share::new(seed, version, 5, Mode::Standard, &["22222".parse().unwrap()]).unwrap().to_string();
    let spells = |flags: &[&str]| {
        site.pipe(&[&["gallery", "--out=club"], flags].concat(), &share).exits(0);
        let files =
            walkdir::WalkDir::new(site.path("club")).into_iter().map(|entry| entry.unwrap().into_path());
        files.filter_map(|file| std::fs::read_to_string(file).ok()).any(|text| text.contains("CAÑÓN"))
    };
    assert!(["--site=.", "--site=public", "--site=sealed"].iter().all(|place| spells(&["--reveal", place])));
    assert!(!spells(&[]));
    let verdict = site.pipe(&["verify", "--reveal", "--format=json"], &share).exits(0).json_lines();
    assert_eq!(verdict[0]["answer"], "cañon");
}
