#include <map>

#include "editor/formats/plain_text.h"
#include "editor/formats/readers/readers.h"
#include "editor/formats/table/table.h"
#include "runtime/base/input_error.h"
#include "runtime/base/text.h"

namespace trackwright {
namespace {

using Rows = std::vector<TableRow>::const_iterator;

struct Columns {
    std::optional<std::size_t> x, y, width, route;
    std::size_t count = 0;
};

std::optional<std::size_t> column_named(const TableRow& row, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) {
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            const std::string heading = folded(row.cells[i]);
            if (heading == name || (heading.ends_with("px") && heading == std::string(name) + "px")) return i;
        }
    }
    return std::nullopt;
}

Columns columns_named(const TableRow& header) {
    return {column_named(header, {"x", "posx", "xpos", "positionx", "column", "col"}),
            column_named(header, {"y", "posy", "ypos", "positiony", "row"}), column_named(header, {"width"}),
            column_named(header, {"route", "routename", "routeid", "path", "pathid"}), header.cells.size()};
}

bool is_header(const TableRow& row) {
    const Columns columns = columns_named(row);
    return columns.x && columns.y;
}

bool has_number(const TableRow& row) { return std::ranges::any_of(row.cells, looks_like_number); }

/// A title may hold a number, such as "Level 3" in a table set apart by spaces, but it does not start with one.
bool is_title(const TableRow& row, const Table& table) {
    return !has_number(row) || (table.separator == ' ' && !looks_like_number(row.at(0)));
}

/// Without a header: x and y, or the rows' own numbers and then x and y.
Columns columns_implied(const Table& table, Rows first) {
    if (first->cells.size() <= 2) return {.x = 0, .y = 1, .count = 2};
    bool counts = first->cells.size() == 3 && (first->at(0) == "0" || first->at(0) == "1");
    for (auto row = first; counts && row != table.rows.end(); ++row) {
        counts = row->at(0) == std::to_string(row - first + (first->at(0) == "1" ? 1 : 0));
    }
    if (counts) return {.x = 1, .y = 2, .count = 3};
    throw InputError(line_place(first->line), "this row has " + std::to_string(first->cells.size()) +
                                                  " cells; put a header above it that names the x and y columns");
}

Node node_in(const Table& table, const TableRow& row, const Columns& columns) {
    check_row_length(row, columns.count);
    const auto number = [&](const char* name, std::size_t column) {
        return naming(name, [&] { return cell_number(table, row.at(column)); });
    };
    const bool has_width = columns.width && !row.at(*columns.width).empty();
    return {.at = {number("x", *columns.x), number("y", *columns.y)},
            .width_px = has_width ? number("width", *columns.width) : 0};
}

}  // namespace

Drawing read_point_table(std::string_view text) {
    const Table table = read_table(text);
    const auto header = std::ranges::find_if(table.rows, is_header);
    const bool has_header = header != table.rows.end();
    const auto first =
        has_header ? header + 1
                   : std::ranges::find_if_not(table.rows, [&](const TableRow& row) { return is_title(row, table); });
    if (first == table.rows.end()) return {};
    const Columns columns = has_header ? columns_named(*header) : columns_implied(table, first);

    std::vector<Route> routes;
    std::map<std::string, std::size_t> indices;
    std::string name;
    for (auto row = first; row != table.rows.end(); ++row) {
        if (has_header && row->cells == header->cells) continue;
        if (columns.route && !row->at(*columns.route).empty()) name = row->at(*columns.route);
        const auto [entry, is_new] = indices.try_emplace(name, routes.size());
        if (is_new) routes.push_back({name});
        routes[entry->second].nodes.push_back(
            naming(line_place(row->line), [&] { return node_in(table, *row, columns); }));
    }
    Drawing drawing;
    for (Route& route : routes) {
        if (route.nodes.size() < 2 && routes.size() > 1)
            throw InputError(in_quotes(route.name) + " has only one point");
        drawing.add(std::move(route.name), std::move(route.nodes));
    }
    return drawing;
}

}  // namespace trackwright
