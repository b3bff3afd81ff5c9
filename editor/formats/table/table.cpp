#include "editor/formats/table/table.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "editor/formats/plain_text.h"
#include "editor/formats/table/numerals.h"
#include "runtime/base/input_error.h"
#include "runtime/base/text.h"

namespace trackwright {
namespace {

/// In order of trust: a table set apart by one may well hold those after it in its cells.
constexpr std::string_view separators = "\t;,| ";
constexpr std::string_view formula_starts = "=+-@ \t\r'";

/// Separators can only be told apart outside quotes.
char likely_separator(std::string_view text) {
    std::array<std::size_t, separators.size()> lines_with{};
    std::array<bool, separators.size()> seen{};
    bool quoted = false;
    for (const char letter : text) {
        if (letter == '"') quoted = !quoted;
        if (letter == '\n') seen = {}, quoted = false;
        const std::size_t index = separators.find(letter);
        if (!quoted && index != std::string_view::npos && !std::exchange(seen[index], true)) ++lines_with[index];
    }
    const std::size_t most = std::ranges::max(lines_with);
    for (std::size_t i = 0; i < separators.size(); ++i) {
        if (2 * lines_with[i] > most) return separators[i];
    }
    return ',';
}

class RowReader {
public:
    RowReader(std::string_view text, char separator) : rest_(text), separator_(separator) {}

    bool done() const { return rest_.empty(); }

    TableRow next() {
        TableRow row{.line = line_};
        if (rest_.starts_with("# ") || rest_.starts_with("sep=")) take_until("\n");
        do {
            if (++cells_ > max_table_cells) {
                throw InputError("the table has more than the limit of " + counted(max_table_cells, "cell"));
            }
            std::string cell = next_cell();
            if (cell.size() > 1 && cell[0] == '\'' && is_one_of(cell[1], formula_starts)) cell.erase(0, 1);
            row.cells.push_back(std::move(cell));
        } while (take(separator_));
        take('\n');
        ++line_;
        while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
        return row;
    }

private:
    bool take(char letter) {
        const bool found = rest_.starts_with(letter);
        if (found) rest_.remove_prefix(1);
        return found;
    }

    std::string_view take_until(std::string_view stops) {
        const std::string_view taken = rest_.substr(0, rest_.find_first_of(stops));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string next_cell() {
        while (take(' ')) {
        }
        const std::string quoted = take('"') ? rest_of_quote() : "";
        return quoted + std::string(trimmed(take_until(std::string{separator_, '\n'})));
    }

    std::string rest_of_quote() {
        std::string text;
        while (true) {
            text += take_until("\"");
            if (!take('"')) throw InputError(line_place(line_), "a quote opens here and never closes");
            if (!take('"')) break;
            text += '"';
        }
        line_ += static_cast<std::size_t>(std::ranges::count(text, '\n'));
        return text;
    }

    std::string_view rest_;
    char separator_;
    std::size_t line_ = 1;
    std::size_t cells_ = 0;
};

/// As under the header of a Markdown table, and around a block copied from a page.
bool is_ruling(const TableRow& row) {
    const auto is_line = [](const std::string& cell) {
        return cell.starts_with("```") || (cell.size() >= 3 && cell.find_first_not_of("-:") == std::string::npos);
    };
    return std::ranges::all_of(row.cells, [&](const std::string& cell) { return cell.empty() || is_line(cell); });
}

void drop_left_margin(std::vector<TableRow>& rows) {
    auto margin = static_cast<std::ptrdiff_t>(max_table_cells);
    for (const TableRow& row : rows) {
        margin = std::min(margin, std::ranges::find_if_not(row.cells, &std::string::empty) - row.cells.begin());
    }
    for (TableRow& row : rows) row.cells.erase(row.cells.begin(), row.cells.begin() + margin);
}

void find_decimal_mark(Table& table) {
    bool point = false;
    bool comma = false;
    for (const TableRow& row : table.rows) {
        for (const std::string& cell : row.cells) {
            const char mark = proven_decimal_mark(cell);
            point |= mark == '.';
            comma |= mark == ',';
        }
    }
    table.mark_is_shown = point != comma;
    table.decimal_mark = (table.mark_is_shown ? comma : table.separator == ';') ? ',' : '.';
}

InputError two_readings(std::string_view cell) {
    return InputError(in_quotes(cell) + " could be thousands or a fraction; write it without grouping, or with " +
                      "another number of decimals");
}

}  // namespace

Table read_table(std::string_view bytes) {
    const std::string text = plain_text(bytes);
    const char separator = text.starts_with("sep=") && text.size() > 4 ? text[4] : likely_separator(text);
    Table table{.separator = separator};
    for (RowReader reader(text, separator); !reader.done();) {
        if (TableRow row = reader.next(); !is_ruling(row)) table.rows.push_back(std::move(row));
        if (table.rows.size() > max_table_rows) {
            throw InputError("the table has more than the limit of " + counted(max_table_rows, "row"));
        }
    }
    drop_left_margin(table.rows);
    find_decimal_mark(table);
    return table;
}

bool looks_like_number(std::string_view cell) { return read_numeral(cell, '.') || read_numeral(cell, ','); }

double cell_number(const Table& table, std::string_view cell) {
    const std::optional<double> by_point = read_numeral(cell, '.');
    const std::optional<double> by_comma = read_numeral(cell, ',');
    if (!by_point && !by_comma) {
        throw InputError(cell.empty() ? "a number is missing" : in_quotes(cell) + " is not a number");
    }
    if (!by_point || !by_comma || by_point == by_comma) return by_point ? *by_point : *by_comma;
    if (!table.mark_is_shown && !is_one_of(table.decimal_mark, cell)) throw two_readings(cell);
    return table.decimal_mark == '.' ? *by_point : *by_comma;
}

double cell_whole_number(const Table& table, std::string_view cell) {
    const double number = cell_number(table, cell);
    if (!table.mark_is_shown && proven_decimal_mark(cell) == 0 && read_numeral(cell, '.') != read_numeral(cell, ',')) {
        throw two_readings(cell);
    }
    if (number != std::floor(number)) throw InputError(in_quotes(cell) + " is not a whole number");
    return number;
}

void check_row_length(const TableRow& row, std::size_t columns) {
    if (row.cells.size() <= columns) return;
    throw InputError("this row has " + std::to_string(row.cells.size()) + " cells, but the table has " +
                     std::to_string(columns) + " columns; a decimal comma needs quotes, or semicolons between cells");
}

std::string text_cell(std::string_view text) {
    const bool risky = !text.empty() && is_one_of(text[0], formula_starts);
    std::string guarded = (risky ? "'" : "") + std::string(text);
    if (trimmed(text) == text && text.find_first_of("\t;,|\"\n\r#") == std::string_view::npos) return guarded;
    std::string cell = "\"";
    for (const char letter : guarded) cell.append(letter == '"' ? 2 : 1, letter);
    return cell + '"';
}

}  // namespace trackwright
