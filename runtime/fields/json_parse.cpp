#include <set>
#include <vector>

#include "runtime/base/input_error.h"
#include "runtime/base/text.h"
#include "runtime/fields/json.h"

namespace trackwright {
namespace {

/// Refuses what the tree builder would take too long over, or would silently drop.
class Inspector : public nlohmann::json_sax<Json> {
public:
    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return enter(); }
    bool start_array(std::size_t /*size*/) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(string_t& name) override {
        if (!open_keys_.back().insert(name).second) {
            throw InputError("the key " + in_quotes(name) + " stands twice in one object");
        }
        if (open_keys_.back().size() > max_json_keys) {
            throw InputError("an object has more than the limit of " + counted(max_json_keys, "key"));
        }
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const Json::exception& error) override {
        // The library's own prefix and its echo of raw bytes help nobody.
        std::string message = error.what();
        message = message.substr(0, message.find("; last read"));
        message.erase(0, message.find("] ") + 2);
        throw InputError("not valid JSON in UTF-8", message.substr(0, 200));
    }

private:
    bool enter() {
        if (open_keys_.size() == max_json_depth) {
            throw InputError("nested deeper than the limit of " + counted(max_json_depth, "level"));
        }
        open_keys_.emplace_back();
        return true;
    }

    bool leave() {
        open_keys_.pop_back();
        return true;
    }

    std::vector<std::set<std::string>> open_keys_;
};

}  // namespace

Json parse_json(std::string_view text) {
    if (text.empty()) throw InputError("the file is empty");
    Inspector inspector;
    Json::sax_parse(text, &inspector);
    return Json::parse(text);
}

void take_header(Json& json, std::string_view format, int version) {
    const Json stated = json.is_object() ? json.value("format", Json()) : Json();
    if (!stated.is_string()) throw InputError("not a " + std::string(format) + " file: it has no \"format\" key");
    if (stated.get<std::string>() != format) {
        throw InputError("not a " + std::string(format) + " file: its format is " +
                         in_quotes(stated.get<std::string>()));
    }
    const Json found = json.value("version", Json());
    if (!found.is_number() || found < 1) throw InputError("version", "expected a whole number from 1");
    if (found > version) {
        throw InputError("saved by a newer Trackwright, in format version " + found.dump() + "; this one reads up to " +
                         std::to_string(version));
    }
    json.erase("format");
    json.erase("version");
}

Json with_header(const Json& record, std::string_view format, int version) {
    Json file{{"format", format}, {"version", version}};
    file.update(record);
    return file;
}

}  // namespace trackwright
