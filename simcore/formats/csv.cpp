#include "simcore/formats/csv.h"

#include <algorithm>
#include <array>
#include <utility>

#include <csv.h>
#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/sorting.h"
#include "simcore/base/text.h"

namespace aislelab {
namespace {

/// The commonest outside quotes first.
std::vector<char> likely_separators(std::string_view text) {
    std::array<int, 256> counts{};
    bool quoted = false;
    for (const unsigned char byte : text) {
        quoted = byte != '\n' && quoted != (byte == '"');
        counts[byte] += quoted ? 0 : 1;
    }
    std::vector<char> separators{'\t', ';', ','};
    stable_sort_by(separators, [&](unsigned char byte) { return -counts[byte]; });
    return separators;
}

/// libcsv, fed a byte at a time so that rows know their lines and nothing is thrown through C.
class CsvReader {
public:
    CsvReader(char separator, const RowFilter& keep) : keep_(&keep) {
        csv_init(&parser_, 0);
        csv_set_delim(&parser_, separator);
        csv_set_blk_size(&parser_, 1U << 20U);
    }
    ~CsvReader() { csv_free(&parser_); }
    CsvReader(const CsvReader&) = delete;
    CsvReader& operator=(const CsvReader&) = delete;

    std::vector<SheetRow> read(std::string_view text, const std::string& file) {
        if (text.size() > 4 && lower_case(text.substr(0, 4)) == "sep=" && text[4] != '\n') {
            csv_set_delim(&parser_, text[4]);
            text.remove_prefix(std::min(text.find('\n'), text.size()));
        }
        try {
            for (const char byte : text) {
                feed(byte);
            }
            if (csv_fini(&parser_, end_cell, end_row, this) != 0) {
                throw InputError("a quotation mark opens a cell, and none closes it");
            }
            settle();
        } catch (const InputError& error) {
            throw InputError(fmt::format("{}:{}: {}", file, row_.line, error.what()));
        }
        return std::move(rows_);
    }

private:
    void feed(char byte) {
        // Strict only inside quotes: a plain cell may hold the mark, as in 5" or ="1".
        csv_set_opts(&parser_, parser_.quoted != 0 ? CSV_STRICT | CSV_STRICT_FINI : 0);
        const int cells = row_.size;
        if (csv_parse(&parser_, &byte, 1, end_cell, end_row, this) != 1) {
            throw InputError("there is text after the quotation mark that closes a cell");
        }
        line_ += byte == '\n' ? 1 : 0;
        if (row_.size != cells) {
            settle();
        }
        if (row_.size == 0 && parser_.quoted == 0) {
            row_.line = line_;
        }
    }

    void settle() {
        const bool kept = (*keep_)(row_, rows_.size());
        if (std::exchange(row_ended_, false)) {
            if (kept && (row_.size > 1 || !row_.filled.empty())) {
                rows_.push_back(std::move(row_));
            }
            row_ = {line_, 0, {}};
        }
    }

    static void end_cell(void* bytes, std::size_t size, void* reader) {
        SheetRow& row = static_cast<CsvReader*>(reader)->row_;
        if (const std::string_view cell = trim({static_cast<char*>(bytes), size}); !cell.empty()) {
            row.filled.push_back({row.size, std::string(cell)});
        }
        ++row.size;
    }

    static void end_row(int /*terminator*/, void* reader) {
        static_cast<CsvReader*>(reader)->row_ended_ = true;
    }

    csv_parser parser_{};
    const RowFilter* keep_;
    std::vector<SheetRow> rows_;
    SheetRow row_{1, 0, {}};
    bool row_ended_ = false;
    int line_ = 1;
};

}  // namespace

std::vector<SheetRow> read_sheet(std::string_view text, const std::string& file,
                                 const RowFilter& keep) {
    return CsvReader(likely_separators(text).front(), keep).read(text, file);
}

std::vector<SheetRow> read_records(std::string_view text, const std::string& file,
                                   const std::function<bool(const SheetRow&)>& is_heading) {
    const RowFilter is_filled = [](const SheetRow& row, std::size_t) {
        return !row.filled.empty();
    };
    for (const char separator : likely_separators(text)) {
        bool headed = false;
        const RowFilter look = [&](const SheetRow& row, std::size_t before) {
            // Only near the top, and once for each filled cell, so that huge rows stay quick.
            const bool grew = !row.filled.empty() && row.filled.back().column == row.size - 1;
            headed = headed || (grew && before < 100 && row.filled.size() < 200 && is_heading(row));
            return is_filled(row, before);
        };
        try {
            if (std::vector<SheetRow> rows = CsvReader(separator, look).read(text, file); headed) {
                return rows;
            }
        } catch (const InputError&) {
            if (headed) {
                throw;
            }
        }
    }
    return read_sheet(text, file, is_filled);
}

}  // namespace aislelab
