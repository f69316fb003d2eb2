//! Why a saved game or a strategy file is refused, and the words of an exported tree.

catalog! {
    large_file(size: Number) "the file is too large: {size} bytes", "файл слишком велик: {size} Б";
    large_input(size: Number)
        "the input is too large: {size} bytes or more",
        "данных слишком много: не меньше {size} Б";
    newer_file(found: Number, supported: Number)
        "the file has format version {found}, and this release reads up to {supported}",
        "версия формата файла — {found}, а эта программа читает до {supported}";

    foreign_file(kind: Phrase, reason: Phrase) "this is not {kind}: {reason}", "это не {kind}: {reason}";
    saved_game() "a saved game", "сохранённая партия";
    strategy_file() "a strategy file", "файл стратегии";
    not_unicode() "it is not Unicode text", "это не текст в Юникоде";
    not_an_object() "it is not a JSON object", "это не объект JSON";
    empty_file() "it is empty", "файл пуст";
    no_format() "it has no \"format\"", "нет поля «format»";
    other_format(found: Text, expected: Text)
        "its format is \"{found}\", not \"{expected}\"",
        "его формат — «{found}», а не «{expected}»";

    damaged(cause: Phrase) "the file is damaged: {cause}", "файл повреждён: {cause}";
    damaged_at(line: Number, column: Number, cause: Phrase)
        "the file is damaged at line {line}, column {column}: {cause}",
        "файл повреждён в строке {line}, столбце {column}: {cause}";
    no_version() "it needs a \"version\" of 1 or more", "нужно поле «version» не меньше 1";
    cut_short() "it is cut short", "он обрывается";
    deep_json(most: Number)
        "it is nested more than {most} levels deep",
        "уровней вложенности больше {most}";
    wide_json(most: Number) "a list has more than {most} items", "в списке больше {most} элементов";

    // serde's own account of the fault, where `damaged_at` has no entry for it.
    not_json_at(line: Number, column: Number, detail: Text)
        "the file is damaged at line {line}, column {column}: {detail}",
        "файл повреждён в строке {line}, столбце {column}: ошибка в записи JSON";

    // Saved games.
    bad_seed(seed: Text)
        "the seed \"{seed}\" is not a whole number below 2^64",
        "зерно «{seed}» — не целое число меньше 2^64";
    seat_count(seats: Number) "a game has 1 or 2 seats, not {seats}", "в партии 1 или 2 места, а не {seats}";
    not_a_player(name: Text) "\"{name}\" is not a player", "«{name}» — не игрок";
    tree_and_player()
        "a seat has a \"tree\" exactly when its player is \"tree\"",
        "поле «tree» нужно тогда и только тогда, когда игрок — «tree»";
    seat_without_secret(seat: Number) "seat {seat} has no secret", "у места {seat} нет секрета";
    in_secret(seat: Number, cause: Phrase) "the secret of seat {seat}: {cause}", "секрет места {seat}: {cause}";
    in_move(number: Number, cause: Phrase) "move {number}: {cause}", "ход {number}: {cause}";
    in_resignation(cause: Phrase) "the resignation: {cause}", "сдача партии: {cause}";
    out_of_turn(seat: Number) "it is not the turn of seat {seat}", "сейчас не очередь места {seat}";
    false_feedback() "its feedback does not match the secret", "ответ не соответствует секрету";

    // Checkpoints and jobs.
    checkpoint() "a checkpoint", "контрольная точка";
    job() "a job", "задание";
    answer() "the answer to a job", "ответ на задание";
    false_checksum() "it does not match its checksum", "он не соответствует своей контрольной сумме";
    impossible_search() "no search could have written it", "поиск не мог его записать";
    other_search(field: Text)
        "the file is from another search: it differs in \"{field}\"",
        "файл относится к другому поиску: отличается поле «{field}»";

    // Strategy files.
    in_row(number: Number, cause: Phrase) "in row {number}: {cause}", "в ряду {number}: {cause}";
    in_node(path: Text, cause: Phrase) "at root{path}: {cause}", "в узле root{path}: {cause}";
    row_limit(most: Number) "the limit is {most} rows", "рядов не может быть больше {most}";
    deep_tree(most: Number)
        "the tree is more than {most} guesses deep",
        "дерево глубже {most} ходов";
    guess_after_win() "no guess follows the winning feedback", "после выигрыша ходов не бывает";
    bad_key(key: Text)
        "key \"{key}\" is not feedback like \"0,2\"",
        "ключ «{key}» — не ответ вида «0,2»";
    key_twice(key: Text) "key \"{key}\" appears twice", "ключ «{key}» встречается дважды";
    after_row(guess: Text, feedback: Phrase) "after {guess}: {feedback}", "после {guess}: {feedback}";
}
