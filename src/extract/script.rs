//! Where words end, in any script.

/// Whether it joins the letters beside it into one word.
pub fn is_joining(character: char) -> bool {
    character.is_alphanumeric() && !is_unspaced(character)
}

/// Whether it is a letter of a script that puts no space between its words and the moves that
/// they quote: Thai, Lao, Chinese, Japanese or Korean.
pub fn is_unspaced(character: char) -> bool {
    matches!(character,
        '\u{e00}'..='\u{eff}'
        | '\u{3005}'..='\u{9fff}'
        | '\u{ac00}'..='\u{d7ff}'
        | '\u{f900}'..='\u{faff}'
        | '\u{ff66}'..='\u{ffdc}'
        | '\u{20000}'..='\u{3ffff}'
    ) && character.is_alphanumeric()
}
