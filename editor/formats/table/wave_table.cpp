#include "editor/formats/table/wave_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "editor/formats/plain_text.h"
#include "editor/formats/table/table.h"
#include "runtime/base/input_error.h"
#include "runtime/base/text.h"
#include "runtime/fields/walk.h"
#include "runtime/level/level_fields.h"

namespace trackwright {
namespace {

constexpr std::string_view wave_key = "wave";
constexpr std::string_view list_marks = "+,;| ";

/// Each column's key, or nothing for a column that is passed over.
using Columns = std::vector<std::string_view>;
/// By kind, such as "enemy".
using KnownNames = std::map<std::string_view, std::vector<std::string>>;

Columns all_columns() {
    SpawnGroup group;
    Columns keys = keys_of(record_of(group));
    keys.insert(keys.begin(), wave_key);
    return keys;
}

std::string cell_of(const Value& value, char separator) {
    if (std::string* const* text = value.as<std::string*>()) return text_cell(**text);
    if (int* const* whole = value.as<int*>()) return std::to_string(**whole);
    if (const auto* list = value.as<ListValue>()) {
        std::string names;
        for (std::size_t i = 0; i < list->size(); ++i) {
            names += (i == 0 ? "" : " + ") + *std::get<std::string*>(list->item(i).target);
        }
        return text_cell(names);
    }
    std::string number = fmt::format("{}", *std::get<double*>(value.target));
    if (separator == ';') std::ranges::replace(number, '.', ',');
    return number;
}

std::string_view key_for(std::string_view heading) {
    static const std::map<std::string, std::string_view> known = [] {
        std::map<std::string, std::string_view> keys{
            {"round", wave_key},  {"type", "enemy"},         {"enemytype", "enemy"},
            {"amount", "count"},  {"spacing", "spacing_s"},  {"interval", "spacing_s"},
            {"delay", "delay_s"}, {"modifier", "modifiers"}, {"path", "route"}};
        for (const std::string_view key : all_columns()) keys[folded(key)] = key;
        return keys;
    }();
    const auto found = known.find(folded(heading));
    return found == known.end() ? std::string_view{} : found->second;
}

bool is_header(const TableRow& row) {
    return std::ranges::any_of(row.cells, [](const std::string& cell) { return key_for(cell) == "enemy"; }) &&
           std::ranges::none_of(row.cells, looks_like_number);
}

Columns columns_of(const TableRow& header) {
    const Columns keys = all_columns();
    Columns columns;
    for (const std::string& heading : header.cells) {
        const std::string_view key = key_for(heading);
        if (!key.empty() && std::ranges::count(columns, key) > 0) throw InputError("two columns are " + in_quotes(key));
        columns.push_back(key);
    }
    // A column of the designer's own is passed over, unless it may be one of ours under another name.
    const auto has = [&](std::string_view key) { return std::ranges::count(columns, key) > 0; };
    const bool has_basics = has(wave_key) && has("count") && has("spacing_s");
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const std::string name = folded(header.cells[i]);
        if (!columns[i].empty() || name.empty() || name.starts_with("note") || name.starts_with("comment")) continue;
        const std::string_view meant = likely_meant(header.cells[i], keys);
        if (has_basics && (meant.empty() || has(meant))) continue;
        throw InputError("unknown column " + in_quotes(header.cells[i]) + suggestion(header.cells[i], keys));
    }
    return columns;
}

bool same_but_for_case(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lower_case, lower_case);
}

std::string known_name(std::string_view cell, std::string_view kind, const std::vector<std::string>& names) {
    if (std::ranges::count(names, cell) > 0) return std::string(cell);
    for (const std::string& name : names) {
        if (same_but_for_case(name, trimmed(cell))) return name;
    }
    check_utf8(std::string(cell));
    throw InputError("unknown " + std::string(kind) + " " + in_quotes(cell) +
                     suggestion(cell, std::vector<std::string_view>(names.begin(), names.end())));
}

/// A name may itself hold a space or a plus, so the longest that is known comes first.
std::string_view first_listed(std::string_view cell, const std::vector<std::string>& names) {
    std::size_t size = std::min(cell.find_first_of(list_marks), cell.size());
    for (const std::string& name : names) {
        const bool ends = name.size() >= cell.size() || is_one_of(cell[name.size()], list_marks);
        if (ends && same_but_for_case(name, cell.substr(0, name.size()))) size = std::max(size, name.size());
    }
    return cell.substr(0, size);
}

void refuse_if(const std::string& fault) {
    if (!fault.empty()) throw InputError(fault);
}

double in_range(double number, const FieldInfo& info) {
    refuse_if(range_fault(number, info));
    return number;
}

void read_cell(const Table& table, std::string_view cell, const Field& field, const std::vector<std::string>& names) {
    if (std::string* const* text = field.value.as<std::string*>()) {
        **text = known_name(cell, field.info.refers_to, names);
    } else if (int* const* whole = field.value.as<int*>()) {
        **whole = static_cast<int>(in_range(cell_whole_number(table, cell), field.info));
    } else if (const auto* list = field.value.as<ListValue>()) {
        while (!cell.empty()) {
            const std::string_view name = first_listed(cell, names);
            cell.remove_prefix(std::max<std::size_t>(name.size(), 1));
            if (name.empty()) continue;
            list->resize(list->size() + 1);
            refuse_if(size_fault(list->size(), field.info));
            read_cell(table, name, {field.key, list->item(list->size() - 1), field.info}, names);
        }
    } else {
        *std::get<double*>(field.value.target) = in_range(cell_number(table, cell), field.info);
    }
}

std::string_view cell_under(std::string_view key, const TableRow& row, const Columns& columns) {
    const auto found = std::ranges::find(columns, key);
    return found == columns.end() ? "" : row.at(static_cast<std::size_t>(found - columns.begin()));
}

/// A row with nothing but a wave's number adds no group.
void add_group(Wave& wave, const Table& table, const TableRow& row, const Columns& columns, KnownNames& known) {
    SpawnGroup group;
    bool has_cells = false;
    for (const Field& field : record_of(group).fields) {
        const std::string_view cell = cell_under(field.key, row, columns);
        if (cell.empty()) continue;
        has_cells = true;
        naming(std::string(field.key), [&] { read_cell(table, cell, field, known[field.info.refers_to]); });
    }
    if (!has_cells) return;
    if (group.enemy.empty()) throw InputError("the enemy is missing");
    wave.groups.push_back(std::move(group));
    refuse_if(size_fault(wave.groups.size(), record_of(wave).fields.front().info));
}

/// A blank cell goes on with the wave above, as under a merged cell. With no such column, each row is a wave.
int wave_number(const Table& table, const TableRow& row, const Columns& columns, int previous) {
    const std::string_view cell = cell_under(wave_key, row, columns);
    const int implied = std::ranges::count(columns, wave_key) == 0 ? previous + 1 : std::max(previous, 0);
    return naming(std::string(wave_key), [&] {
        return static_cast<int>(in_range(cell.empty() ? implied : cell_whole_number(table, cell), {.max = max_waves}));
    });
}

std::vector<Wave> in_order(std::map<int, Wave> numbered) {
    if (numbered.empty()) throw InputError("the table has no waves");
    std::vector<Wave> waves;
    for (auto& [number, wave] : numbered) {
        const int expected = numbered.begin()->first + static_cast<int>(waves.size());
        if (number != expected) throw InputError("there is no row for wave " + std::to_string(expected));
        waves.push_back(std::move(wave));
    }
    return waves;
}

}  // namespace

std::string waves_table(std::span<const Wave> waves, char separator) {
    std::string text = fmt::format("{}\n", fmt::join(all_columns(), std::string{separator}));
    for (std::size_t i = 0; i < waves.size(); ++i) {
        if (waves[i].groups.empty()) text += std::to_string(i + 1) + separator + '\n';
        for (SpawnGroup group : waves[i].groups) {
            text += std::to_string(i + 1);
            for (const Field& field : record_of(group).fields) text += separator + cell_of(field.value, separator);
            text += '\n';
        }
    }
    return text;
}

std::vector<Wave> waves_from_table(std::string_view text, const Level& level) {
    const Table table = read_table(text);
    Level named{.routes = level.routes, .rules = level.rules};
    KnownNames known;
    for (const std::string_view kind : {"enemy", "modifier", "route"}) known[kind] = names_in(&named, kind);

    const auto header = std::ranges::find_if(table.rows, is_header);
    const bool has_header = header != table.rows.end();
    if (!has_header && !table.rows.empty() && !looks_like_number(table.rows.front().at(0))) {
        throw InputError("no row names the columns; expected a header such as \"wave, enemy, count, spacing_s\"");
    }
    const Columns columns =
        has_header ? naming(line_place(header->line), [&] { return columns_of(*header); }) : all_columns();
    std::map<int, Wave> waves;
    int number = 0;
    for (auto row = has_header ? header + 1 : table.rows.begin(); row != table.rows.end(); ++row) {
        if (has_header && row->cells == header->cells) continue;
        naming(line_place(row->line), [&] {
            check_row_length(*row, columns.size());
            number = wave_number(table, *row, columns, number);
            add_group(waves[number], table, *row, columns, known);
        });
    }
    return in_order(std::move(waves));
}

}  // namespace trackwright
