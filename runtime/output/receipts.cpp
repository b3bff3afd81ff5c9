#include "runtime/output/receipts.h"

#include "runtime/base/base64.h"
#include "runtime/base/files.h"
#include "runtime/base/input_error.h"
#include "runtime/fields/json_text.h"

namespace trackwright {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view receipt_format = "trackwright-receipt";

/// Paths are held in base 64, as they need not be UTF-8, and in full, as a digest could be matched on purpose.
struct Receipt {
    std::string file;
    std::string purpose;
    std::string digest;
};

Record record_of(Receipt& receipt) {
    return {{{"file", &receipt.file}, {"purpose", &receipt.purpose}, {"digest", &receipt.digest}}};
}

std::string digest(std::string_view bytes) { return std::to_string(std::hash<std::string_view>{}(bytes)); }

/// Through any links, so that turning a folder or the file into one voids the receipt.
std::string real_name(const fs::path& file) { return base64(resolved(file).string()); }

fs::path receipt_path(const fs::path& file) {
    return user_data_folder() / "receipts" / (digest(real_name(file)) + ".json");
}

Receipt receipt_of(const fs::path& file) {
    Receipt receipt;
    try {
        read_versioned_text(read_file(receipt_path(file)), receipt_format, 1, &receipt);
    } catch (const InputError&) {
        return {};
    }
    return receipt.file == real_name(file) ? receipt : Receipt{};
}

}  // namespace

void keep_receipt(const fs::path& file, std::string_view bytes, const std::string& purpose) {
    Receipt receipt{real_name(file), base64(purpose), digest(bytes)};
    write_file(receipt_path(file), versioned_text(receipt_format, 1, &receipt));
}

bool was_written_for(const fs::path& file, const std::string& purpose) {
    return receipt_of(file).purpose == base64(purpose);
}

bool is_as_written(const fs::path& file, std::string_view bytes) { return receipt_of(file).digest == digest(bytes); }

}  // namespace trackwright
