#include "simcore/formats/layouts/cells.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "simcore/base/limits.h"
#include "simcore/base/text.h"
#include "simcore/formats/layouts/legend.h"

namespace aislelab {
namespace {

/// Leaves room for titles and margins around the largest plan.
constexpr std::size_t most_sheet_rows = 2 * limits::plan_side;

char commonest_separator(std::string_view text) {
    std::array<int, 256> counts{};
    bool quoted = false;
    for (const unsigned char byte : text) {
        quoted = byte != '\n' && quoted != (byte == '"');
        counts[byte] += quoted ? 0 : 1;
    }
    return std::ranges::max({'\t', ';', ','}, {}, [&](unsigned char byte) { return counts[byte]; });
}

class CellSplitter {
public:
    CellSplitter(std::string_view text, SheetKind kind) : rest_(text), kind_(kind) {
        const std::string_view first = text.substr(0, text.find('\n'));
        if (first.size() > 4 && lower_case(first.substr(0, 4)) == "sep=") {
            separator_ = first[4];
            rest_.remove_prefix(first.size());
        } else {
            separator_ = commonest_separator(text);
        }
    }

    [[nodiscard]] int line() const { return line_; }

    std::vector<SheetRow> rows() {
        std::vector<SheetRow> rows;
        for (; !rest_.empty(); ++line_) {
            SheetRow row = next_row();
            if (kind_ == SheetKind::plan && rows.size() == most_sheet_rows) {
                check_plan_size(0, row.filled.empty() ? 0 : std::ssize(rows));
            } else if (row.size > 1 || !row.filled.empty()) {
                rows.push_back(std::move(row));
            }
            take('\n');
        }
        return rows;
    }

private:
    bool take(char wanted) {
        const bool found = rest_.starts_with(wanted);
        rest_.remove_prefix(found ? 1 : 0);
        return found;
    }

    [[nodiscard]] bool ends_cell(std::size_t at) const {
        return at == rest_.size() || rest_[at] == separator_ || rest_[at] == '\n';
    }

    void skip_spaces() {
        while (!ends_cell(0) && (rest_[0] == ' ' || rest_[0] == '\t')) {
            rest_.remove_prefix(1);
        }
    }

    SheetRow next_row() {
        SheetRow row{line_, 0, {}};
        do {
            skip_spaces();
            if (!ends_cell(0)) {
                const std::string text = take('"') ? quoted_cell() : plain_cell();
                if (!trim(text).empty()) {
                    row.filled.push_back({row.size, std::string(trim(text))});
                    check_plan_size(kind_ == SheetKind::plan ? std::ssize(row.filled) : 0, 0);
                }
            }
            ++row.size;
        } while (take(separator_));
        return row;
    }

    std::string plain_cell() {
        std::size_t end = 0;
        while (!ends_cell(end)) {
            ++end;
        }
        std::string text(rest_.substr(0, end));
        rest_.remove_prefix(end);
        return text;
    }

    std::string quoted_cell() {
        std::string text;
        do {
            const std::size_t end = rest_.find('"');
            if (end == std::string_view::npos) {
                throw InputError("a quotation mark opens a cell, and none closes it");
            }
            text.append(rest_.substr(0, end + 1));
            rest_.remove_prefix(end + 1);
        } while (take('"'));
        text.pop_back();
        line_ += static_cast<int>(std::ranges::count(text, '\n'));
        skip_spaces();
        if (!ends_cell(0)) {
            throw InputError("there is text after the quotation mark that closes a cell");
        }
        return text;
    }

    std::string_view rest_;
    SheetKind kind_;
    char separator_ = ',';
    int line_ = 1;
};

}  // namespace

std::vector<SheetRow> split_cells(std::string_view text, const std::string& file, SheetKind kind) {
    CellSplitter splitter(text, kind);
    try {
        return splitter.rows();
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}:{}: {}", file, splitter.line(), error.what()));
    }
}

}  // namespace aislelab
