// libFuzzer's entry points, for the reader that FUZZ_READER names. Without it, the readers' names are printed.
#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "runtime/base/files.h"
#include "runtime/base/input_error.h"
#include "tests/fuzz/json_mutation.h"
#include "tests/fuzz/readers.h"

namespace {
const trackwright::FuzzedReader* chosen = nullptr;
}

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

std::size_t LLVMFuzzerMutate(char* bytes, std::size_t size, std::size_t room);

/// The seeds are copied into the folder `corpus`, under the working folder.
int LLVMFuzzerInitialize(int* /*count*/, char*** /*words*/) {
    using namespace trackwright;
    const char* name = std::getenv("FUZZ_READER");
    for (const FuzzedReader& reader : fuzzed_readers()) {
        if (name == nullptr) std::cout << reader.name << '\n';
        if (name != nullptr && reader.name == name) chosen = &reader;
    }
    if (chosen == nullptr) std::exit(name == nullptr ? 0 : 2);
    for (const auto& seed : seed_files(*chosen)) write_file("corpus" / seed.filename(), read_file(seed));
    return 0;
}

int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    try {
        chosen->use({bytes, size});
    } catch (const trackwright::InputError&) {
        return 0;
    }
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t room, unsigned seed) {
    const auto json = seed % 4 == 0 ? std::nullopt : trackwright::mutated_json({bytes, size}, seed);
    return json ? json->copy(bytes, room) : LLVMFuzzerMutate(bytes, size, room);
}
}
// NOLINTEND(readability-identifier-naming)
