// Each of our readers, with what is then done with its result, as one function of the bytes read.
#pragma once

#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

namespace trackwright {

struct FuzzedReader {
    std::string_view name;
    /// InputError is a refusal. Any other exception is a fault, such as a result that does not save and open again.
    void (*use)(std::string_view bytes);
    std::vector<std::string_view> seeds;  ///< Sound files, and folders of them, in the checkout.
};

[[nodiscard]] std::span<const FuzzedReader> fuzzed_readers();

[[nodiscard]] std::vector<std::filesystem::path> seed_files(const FuzzedReader& reader);

}  // namespace trackwright
