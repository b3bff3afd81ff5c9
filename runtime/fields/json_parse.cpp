#include <set>
#include <vector>

#include "runtime/base/input_error.h"
#include "runtime/base/text.h"
#include "runtime/fields/json.h"

namespace trackwright {
namespace {

constexpr std::size_t max_json_values = 3'000'000;

/// `read` ends with the byte that the parser stopped at.
std::string usual_slip(std::string_view read) {
    if (read == "\xFF" || read == "\xFE") return ". It seems to be UTF-16: save it as UTF-8";
    if (read.ends_with('/') || read.ends_with('#')) return ". JSON has no comments";
    if (!read.ends_with('}') && !read.ends_with(']')) return "";
    read.remove_suffix(1);
    return read.substr(0, read.find_last_not_of(" \t\r\n") + 1).ends_with(',') ? ". Remove the comma before it" : "";
}

/// The library's own builder has no limits, drops a repeated key, and copies an object's members whenever it grows.
class TreeBuilder : public nlohmann::json_sax<Json> {
public:
    explicit TreeBuilder(std::string_view text) : text_(text) {}

    Json root;

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
    bool string(string_t& value) override { return add(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return enter(); }
    bool start_array(std::size_t /*size*/) override { return enter(); }

    bool end_array() override { return add(leave().values); }

    bool end_object() override {
        Open closed = leave();
        Json::object_t members;
        members.reserve(closed.keys.size());
        for (std::size_t i = 0; i < closed.keys.size(); ++i) {
            members.emplace_back(std::move(closed.keys[i]), std::move(closed.values[i]));
        }
        return add(std::move(members));
    }

    bool key(string_t& name) override {
        Open& object = open_.back();
        if (!object.seen.insert(name).second) {
            throw InputError("the key " + in_quotes(name) + " stands twice in one object");
        }
        if (object.seen.size() > max_json_keys) {
            throw InputError("an object has more than the limit of " + counted(max_json_keys, "key"));
        }
        object.keys.push_back(name);
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& error) override {
        // The library's own prefix and its echo of raw bytes help nobody.
        std::string message = error.what();
        message = message.substr(0, message.find("; last read"));
        message.erase(0, message.find("] ") + 2);
        throw InputError("not valid JSON in UTF-8", message.substr(0, 200) + usual_slip(text_.substr(0, position)));
    }

private:
    /// A list, or an object, that has not ended yet.
    struct Open {
        Json::array_t values;
        std::vector<std::string> keys;
        std::set<std::string> seen;
    };

    bool add(Json value) {
        if (++values_ > max_json_values) {
            throw InputError("more than the limit of " + counted(max_json_values, "value"));
        }
        (open_.empty() ? root : open_.back().values.emplace_back()) = std::move(value);
        return true;
    }

    bool enter() {
        if (open_.size() == max_json_depth) {
            throw InputError("nested deeper than the limit of " + counted(max_json_depth, "level"));
        }
        open_.emplace_back();
        return true;
    }

    Open leave() {
        Open closed = std::move(open_.back());
        open_.pop_back();
        return closed;
    }

    std::string_view text_;
    std::vector<Open> open_;
    std::size_t values_ = 0;
};

}  // namespace

Json parse_json(std::string_view text) {
    if (text.empty()) throw InputError("the file is empty");
    TreeBuilder builder(text);
    Json::sax_parse(text, &builder);
    return std::move(builder.root);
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
    // Erasing a key would copy every member after it.
    Json::object_t rest;
    rest.reserve(json.size());
    for (auto& [key, value] : json.get_ref<Json::object_t&>()) {
        if (key != "format" && key != "version") rest.emplace_back(key, std::move(value));
    }
    json = std::move(rest);
}

Json with_header(const Json& record, std::string_view format, int version) {
    Json file{{"format", format}, {"version", version}};
    file.update(record);
    return file;
}

}  // namespace trackwright
