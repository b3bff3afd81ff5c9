#include "editor/formats/xml.h"

#include <algorithm>
#include <sstream>

#include "editor/formats/plain_text.h"
#include "runtime/base/input_error.h"
#include "runtime/base/text.h"

namespace trackwright {
namespace {

struct DepthCheck : pugi::xml_tree_walker {
    bool for_each(pugi::xml_node& /*node*/) override { return depth() < max_xml_depth; }
};

}  // namespace

pugi::xml_document parse_xml(std::string_view text) {
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size());
    if (!result) {
        throw InputError(line_place(text, static_cast<std::size_t>(result.offset)),
                         std::string("not valid XML: ") + result.description());
    }
    if (DepthCheck check; !document.traverse(check)) {
        throw InputError("nested deeper than the limit of " + counted(max_xml_depth, "level"));
    }
    return document;
}

std::string_view tag_of(pugi::xml_node node) {
    const std::string_view name = node.name();
    return name.substr(name.find(':') + 1);
}

std::string xml_text(const pugi::xml_document& document) {
    std::ostringstream stream;
    document.save(stream, "  ");
    return std::move(stream).str();
}

void set_attributes(pugi::xml_node node, std::initializer_list<std::pair<const char*, std::string>> attributes) {
    for (auto [key, value] : attributes) {
        std::ranges::replace_if(value, [](unsigned char letter) { return letter < ' '; }, ' ');
        node.append_attribute(key) = value.c_str();
    }
}

}  // namespace trackwright
