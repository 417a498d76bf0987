//! A sheet as one web page. The browser lays it out, for a phone as for paper.

use std::io::{self, Write};

use super::caption::{self, Escaped};
use super::{Card, Listed, Sheet};

/// The head allows the page nothing but its own style.
const HEAD: &str = r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
"#;

/// A caption stands beside its picture, or under it in a column that is too narrow for both.
/// A `span` is a trigger, which is broken only if no line can hold it.
const STYLE: &str = "\
body { margin: 0; padding: 12px; color: #141414; background: white; font: 15px/1.25 system-ui, sans-serif }
h1 { margin: 0 0 6px; font-size: 1.4em }
main { display: grid; grid-template-columns: var(--fitting); column-gap: 16px }
figure { display: flex; flex-wrap: wrap; place-content: flex-start center; align-items: flex-start; gap: 3px 12px;
  min-width: 0; margin: 0; padding: 6px 0; border-top: 1px solid #c8c8c8; break-inside: avoid }
svg { flex: none; width: var(--picture); max-width: 100%; height: auto }
figcaption { flex: 1 1 var(--caption); min-width: 0; overflow-wrap: anywhere }
h2 { display: inline; font-size: 1em }
small { margin-left: .3em; padding: 0 .4em; border: 1px solid #c8c8c8; border-radius: .3em }
p { margin: 2px 0 0; padding-left: 1em; text-indent: -1em; white-space: pre-wrap; text-wrap: balance;
  word-spacing: .12em }
span { display: inline-block; text-indent: 0 }
@media print, (min-width: 600px) { main { grid-template-columns: var(--grid) } }
@media print { body { padding: 0; font-size: 13px } figure { padding: 4px 0 } }
@page { margin: 10mm }
";

pub fn write(sheet: &Sheet, out: &mut dyn Write) -> io::Result<()> {
    let title = sheet.title.as_deref().map(heading);
    writeln!(out, "{HEAD}<title>{}</title>", Escaped(title.as_deref().unwrap_or("cubenote")))?;
    writeln!(out, "<style>\n{}\n{STYLE}</style>\n</head>\n<body>", measures(sheet))?;
    if let Some(title) = title.filter(|_| !sheet.is_bare) {
        writeln!(out, "<h1>{}</h1>", Escaped(&title))?;
    }
    writeln!(out, "<main>")?;
    for card in &sheet.cards {
        writeln!(out, "<figure>")?;
        card.picture.write_svg(format_args!(r#"aria-hidden="true""#), out)?;
        if !sheet.is_bare {
            write_caption(card, out)?;
        }
        writeln!(out, "</figure>")?;
    }
    writeln!(out, "</main>\n</body>\n</html>")
}

/// Cubers write the names of stages in capitals. One that is spelt out stays as it is.
fn heading(stage: &str) -> String {
    let is_name = stage.chars().all(|letter| letter.is_ascii_alphanumeric());
    caption::label(&if is_name { stage.to_uppercase() } else { stage.to_owned() })
}

/// By default, two columns of ten cases or of five nets fill a page, of A4 or of Letter size.
fn measures(sheet: &Sheet) -> String {
    let (usual, text) = if sheet.has_nets() { (180, 160) } else { (84, 240) };
    let picture = sheet.options.width.unwrap_or(usual);
    let column = picture + if sheet.is_bare { 0 } else { text };
    let fitting = format!("repeat(auto-fill, minmax(min(100%, {column}px), 1fr))");
    let grid = sheet.columns.map_or(fitting.clone(), |count| format!("repeat({count}, 1fr)"));
    format!(
        ":root {{ --picture: {picture}px; --caption: 125px; --fitting: {fitting}; --grid: {grid} }}"
    )
}

fn write_caption(card: &Card, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "<figcaption>")?;
    if !card.label.is_empty() {
        writeln!(out, "<h2>{}</h2>", Escaped(&card.label))?;
    }
    if let Some(family) = card.family {
        writeln!(out, "<small>{family}</small>")?;
    }
    for Listed { adjustment, text } in &card.algorithms {
        write!(out, "<p>{adjustment}{}", if adjustment.is_empty() { "" } else { " " })?;
        let mut rest = text.as_str();
        while let Some([before, trigger, after]) = caption::split_at_trigger(rest) {
            write!(out, "{}<span>{}</span>", Escaped(before), Escaped(trigger))?;
            rest = after;
        }
        writeln!(out, "{}</p>", Escaped(rest))?;
    }
    writeln!(out, "</figcaption>")
}
