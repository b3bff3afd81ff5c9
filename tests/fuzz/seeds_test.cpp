// A few steps of what .ci/fuzz does at length. A seed that is refused would leave its reader unexplored.
#include <gtest/gtest.h>

#include "runtime/base/files.h"
#include "runtime/base/input_error.h"
#include "tests/fuzz/json_mutation.h"
#include "tests/fuzz/readers.h"

namespace trackwright {
namespace {

void use_or_refuse(const FuzzedReader& reader, std::string_view bytes) {
    try {
        reader.use(bytes);
    } catch (const InputError& error) {
        EXPECT_STRNE(error.what(), "");
    }
}

TEST(Seeds, AreReadAndTheirMutantsAreReadOrRefused) {
    for (const FuzzedReader& reader : fuzzed_readers()) {
        for (const std::filesystem::path& seed : seed_files(reader)) {
            SCOPED_TRACE(seed);
            const std::string bytes = read_file(seed);
            EXPECT_NO_THROW(reader.use(bytes));
            for (unsigned step = 1; step < 20; ++step) {
                const std::string mutant =
                    mutated_json(bytes, step).value_or(bytes.substr(0, bytes.size() * step / 20));
                EXPECT_NO_THROW(use_or_refuse(reader, mutant)) << mutant;
            }
        }
    }
}

}  // namespace
}  // namespace trackwright
