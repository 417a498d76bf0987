//! One text and one table, saved in every way that people save them.

use crate::run::output;

fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes_of).collect()
}

fn windows_1252(text: &str) -> Vec<u8> {
    text.chars().map(|character| if character == '’' { 0x92 } else { character as u8 }).collect()
}

fn assert_saved_any_way(arguments: &str, text: &str, expected: &str) {
    for line_end in ["\n", "\r\n", "\r"] {
        let ended = text.replace('\n', line_end);
        for text in [&ended[..], ended.trim_end()] {
            let encodings = [
                text.into(),
                format!("\u{feff}{text}").into(),
                utf16(text, u16::to_le_bytes),
                utf16(text, u16::to_be_bytes),
                windows_1252(text),
            ];
            for bytes in encodings {
                assert_eq!(output(arguments, &bytes), expected, "{}", bytes.escape_ascii());
            }
        }
    }
}

#[test]
fn lines_read_alike() {
    assert_saved_any_way("normalize", "Début: R’ U\n\nF´\u{a0}F’\n", "Début: R' U\n\nF2\n");
}

#[test]
fn paragraphs_read_alike() {
    assert_saved_any_way("count --per paragraph", "R’ // é\nU\n\nF\n", "2\n1\n");
}

#[test]
fn tables_read_alike_with_any_delimiter() {
    let table = "Mes algos\n\nNom|ALG\n\"é\nè\"|R’ U\n\nvide|\ncomm|[R: U]\n";
    let counted = "Mes algos\n\nNom|ALG|htm\n\"é\nè\"|R’ U|2\n\nvide||\ncomm|[R: U]|3\n";
    for delimiter in [",", ";", "\t"] {
        let [table, counted] = [table, counted].map(|text| text.replace('|', delimiter));
        assert_saved_any_way("count -c alg", &table, &counted);
    }
}
