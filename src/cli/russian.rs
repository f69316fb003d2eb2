//! The engine's errors in Russian.

use super::language::Language::Russian;
use super::words::{feedback, guesses, pegs};
use crate::Error;
use crate::board::Fault;

/// Where the engine has only English text, this names the kind of fault first.
pub fn error(error: &Error) -> String {
    match error {
        Error::NotAColor { text } => format!("{} — не цвет", text.escape_debug()),
        Error::WrongLength { expected, found } => {
            format!("в коде {}, а не {found}", pegs(Russian, *expected))
        }
        Error::ColorOutOfRange { color, first, last } => {
            format!("цвета {color} нет среди {first}-{last}")
        }
        Error::RepeatedColor { color, count } => {
            let times = Russian.counted(*count as u64, [""; 2], ["раз", "раза", "раз"]);
            format!("цвет {color} встречается {times}")
        }
        Error::LeadingZero => "код не может начинаться с 0".into(),
        Error::ImpossibleFeedback {
            black,
            white,
            pegs: count,
        } => format!(
            "чёрных {black} и белых {white} не бывает, когда в коде {}",
            pegs(Russian, *count)
        ),
        Error::Contradiction(diagnosis) => {
            let rows: Vec<_> = diagnosis
                .suspects
                .iter()
                .map(|s| s.row.to_string())
                .collect();
            let lead = if rows.is_empty() {
                ""
            } else {
                "; проверьте ряд "
            };
            format!(
                "этим рядам не отвечает ни один код{lead}{}",
                rows.join(" или ")
            )
        }
        Error::NewerFile { found, supported } => {
            format!("версия формата файла — {found}, а эта программа читает до {supported}")
        }
        Error::AtLine { line, cause } => format!("строка {line}: {}", self::error(cause)),
        Error::TooLarge {
            what, size, limit, ..
        } => {
            format!("слишком много: {size} при пределе {limit} ({what})")
        }
        Error::OutOfMemory { bytes } => format!("системе не хватает памяти: нужно ещё {bytes} Б"),
        Error::Cancelled => "прервано".into(),
        Error::NoStrategy { max_guesses } => format!(
            "невозможно: ни одна стратегия не отгадывает все коды за {}",
            guesses(Russian, (*max_guesses).into())
        ),
        Error::Undecided { max_guesses } => format!(
            "ответа нет: поиск остановлен раньше, чем нашёл или исключил стратегию на {}",
            guesses(Russian, (*max_guesses).into())
        ),
        Error::StrategyFails { secret, reason } => {
            format!("стратегия не отгадывает секрет {secret} ({reason})")
        }
        Error::Notation(error) => fault(&error.0),
        Error::Malformed(detail) => format!("не удалось прочитать ({detail})"),
        Error::InvalidArgument(detail) => format!("недопустимое значение ({detail})"),
        Error::WrongState(detail) => format!("сейчас это невозможно ({detail})"),
        Error::BadFile(detail) => format!("файл повреждён или не того вида ({detail})"),
    }
}

fn fault(fault: &Fault) -> String {
    const FEEDBACK: &str = "пишите число чёрных, затем белых, например «1 2» или «1б2к»";
    const ROW: &str = "ряд — это ход и ответ, например «1234 1 2»";
    let show =
        |(guess, reply): &(String, _)| format!("{guess} с ответом «{}»", feedback(Russian, *reply));
    match fault {
        Fault::NotFeedback(text) => format!("«{text}» — не ответ: {FEEDBACK}"),
        Fault::NoFeedback => format!("не хватает ответа: {FEEDBACK}"),
        Fault::OneCount(count) => format!("в ответе два числа, а здесь только {count}: {FEEDBACK}"),
        Fault::LoneB(n) => format!("B бывает и чёрной, и белой: пишите {n}B0W или 0A{n}B"),
        Fault::LoneCyrillicB(n) => format!("«б» — это и быки, и белые: пишите {n}б0к или 0ч{n}б"),
        Fault::OrderInDoubt {
            line,
            first,
            second,
        } => format!(
            "после заголовка в строке {line} неясно, чёрных здесь {first} и белых {second} или \
             наоборот: назовите столбцы «ход», «чёрные» и «белые»"
        ),
        Fault::NoGuess => ROW.into(),
        Fault::TwoReadings(first, second) => format!(
            "это может быть {} или {}: поставьте после хода двоеточие",
            show(first),
            show(second)
        ),
        Fault::LooseNumber { number, row } => format!(
            "это может быть ряд {number}, {}, или ход с лишней фишкой: пишите номер ряда с \
             точкой, «{number}.»",
            show(row)
        ),
        Fault::DroppedZero { digits, pegs } => format!(
            "в {digits} не хватает цифр: возможно, таблица убрала ноль в начале {digits:0>pegs$}"
        ),
        Fault::RowOrComment => {
            "это ряд или примечание? Уберите # или добавьте за ним пробел".into()
        }
        Fault::RowOrNote(cause) => format!(
            "{}; если это примечание, а не ряд, начните его с «# »",
            error(cause)
        ),
        Fault::NotText => {
            "это не текст в UTF-8, UTF-16 или Windows-1251: сохраните таблицу как CSV".into()
        }
        Fault::NoRows => format!("в записи есть текст, но нет рядов: {ROW}"),
        Fault::OpenQuote => "кавычка не закрыта".into(),
        Fault::TooManyCells { cells, columns } => {
            format!("ячеек в ряду {cells}, а столбцов в заголовке {columns}")
        }
        Fault::EmptyCell(column) => format!("в столбце «{column}» пусто"),
        Fault::NotACount { column, text } => {
            format!("в столбце «{column}» стоит «{text}», а не число")
        }
        Fault::SeveralGames(column) => format!(
            "столбец «{column}» меняется, а в записи должны быть ходы против одного секрета"
        ),
    }
}
