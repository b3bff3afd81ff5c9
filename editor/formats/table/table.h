// Tables as spreadsheets and people save them.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace trackwright {

inline constexpr std::size_t max_table_rows = 250'000;
inline constexpr std::size_t max_table_cells = 3'000'000;

struct TableRow {
    std::size_t line = 0;
    std::vector<std::string> cells;  ///< Up to the last that is not empty.

    std::string_view at(std::size_t column) const { return column < cells.size() ? cells[column] : std::string_view{}; }
};

struct Table {
    std::vector<TableRow> rows;  ///< Without blank rows, `#` comments, and blank columns at the left.
    char separator = ',';
    char decimal_mark = '.';
    bool mark_is_shown = false;  ///< Some cell proves the mark, so that "1,234" has one reading.
};

/// Cells may be set apart by tabs, semicolons, commas, bars or spaces, and may be quoted. Throws InputError.
[[nodiscard]] Table read_table(std::string_view bytes);

[[nodiscard]] bool looks_like_number(std::string_view cell);

/// With either decimal mark, and grouped thousands. Throws InputError when it is no number, or could be two.
[[nodiscard]] double cell_number(const Table& table, std::string_view cell);
[[nodiscard]] double cell_whole_number(const Table& table, std::string_view cell);

/// Throws InputError when `row` runs on past the last column, as an unquoted decimal comma makes it.
void check_row_length(const TableRow& row, std::size_t columns);

/// `text` as a cell that a spreadsheet will not run as a formula. `read_table` gives `text` back.
[[nodiscard]] std::string text_cell(std::string_view text);

}  // namespace trackwright
