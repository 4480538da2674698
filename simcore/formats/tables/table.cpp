#include "simcore/formats/tables/table.h"

#include <algorithm>
#include <cmath>
#include <ostream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/formats/tables/xlsx_sink.h"

namespace aislelab {
namespace {

/// A field as text, given how to write a real number and a text.
template <typename RealText, typename Quote>
std::string field_text(const Field& field, std::string_view empty, const RealText& real_text,
                       const Quote& quote) {
    if (const auto* whole = std::get_if<std::int64_t>(&field)) {
        return std::to_string(*whole);
    }
    if (const auto* real = std::get_if<double>(&field); real != nullptr && std::isfinite(*real)) {
        return real_text(*real);
    }
    const auto* text = std::get_if<std::string>(&field);
    return text != nullptr ? quote(*text) : std::string(empty);
}

/// Whether a spreadsheet would run this text as a formula. Numbers and bare operators are harmless.
bool looks_like_formula(std::string_view text) {
    const std::string_view bare = trim(text);
    return !bare.empty() && std::string_view("=+-@").find(bare[0]) != std::string_view::npos &&
           bare != "=" && bare != "+=" && !to_number(bare);
}

std::string csv_text(const std::string& text) {
    std::string safe = looks_like_formula(text) ? "'" + text : text;
    // Semicolons and tabs separate cells in some locales.
    return safe.find_first_of(",;\t\"\n\r") == std::string::npos
               ? safe
               : "\"" + replace_all(safe, "\"", "\"\"") + "\"";
}

class CsvSink final : public TableSink {
public:
    explicit CsvSink(std::ostream& out) : out_(&out) {}

    void begin(const std::vector<std::string>& columns) override {
        add({columns.begin(), columns.end()});
    }

    void add(const std::vector<Field>& row) override {
        line_.clear();
        for (const Field& field : row) {
            line_.append(field_text(field, "", exact_text, csv_text)) += ',';
        }
        line_.back() = '\n';
        // Readers skip a blank line, and would lose the row.
        *out_ << (line_.size() == 1 ? "\"\"" : "") << line_;
    }

    void end() override { out_->flush(); }

private:
    std::ostream* out_;
    std::string line_;
};

std::string json_text(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

class JsonSink final : public TableSink {
public:
    explicit JsonSink(std::ostream& out) : out_(&out) {}

    void begin(const std::vector<std::string>& columns) override {
        for (const std::string& column : columns) {
            // Readers keep only one of two equal keys, so a repeat is numbered, as SQLite does.
            std::string key = json_text(column);
            for (int repeat = 1; std::ranges::count(keys_, key) > 0; ++repeat) {
                key = json_text(fmt::format("{}:{}", column, repeat));
            }
            keys_.push_back(key);
        }
        *out_ << '[';
    }

    void add(const std::vector<Field>& row) override {
        *out_ << (std::exchange(first_, false) ? "\n" : ",\n");
        for (std::size_t i = 0; i < row.size(); ++i) {
            *out_ << (i == 0 ? "{" : ", ") << keys_[i] << ": "
                  << field_text(row[i], "null", exact_text, json_text);
        }
        *out_ << '}';
    }

    void end() override { *out_ << "\n]\n" << std::flush; }

private:
    std::ostream* out_;
    std::vector<std::string> keys_;
    bool first_ = true;
};

class AlignedSink final : public TableSink {
public:
    explicit AlignedSink(std::ostream& out) : out_(&out) {}

    void begin(const std::vector<std::string>& columns) override {
        rows_.emplace_back(columns.begin(), columns.end());
        columns_.resize(columns.size());
    }

    void add(const std::vector<Field>& row) override {
        rows_.push_back(row);
        for (std::size_t i = 0; i < row.size(); ++i) {
            columns_[i].has_text =
                columns_[i].has_text || std::holds_alternative<std::string>(row[i]);
            if (const auto* real = std::get_if<double>(&row[i])) {
                columns_[i].decimals = std::max(columns_[i].decimals, decimals_for(*real));
            }
        }
        if (rows_.size() == rows_aligned_together) {
            end();
        }
    }

    void end() override {
        for (const std::vector<Field>& row : rows_) {
            for (std::size_t i = 0; i < row.size(); ++i) {
                const auto letters = std::ranges::count_if(text_of(row, i), [](unsigned char byte) {
                    return byte < 0x80 || byte >= 0xc0;
                });
                columns_[i].width = std::max(columns_[i].width, letters);
            }
        }
        for (const std::vector<Field>& row : rows_) {
            std::string line;
            for (std::size_t i = 0; i < row.size(); ++i) {
                line += columns_[i].has_text
                            ? fmt::format("{:<{}}  ", text_of(row, i), columns_[i].width)
                            : fmt::format("{:>{}}  ", text_of(row, i), columns_[i].width);
            }
            *out_ << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
        }
        rows_.clear();
        out_->flush();
    }

private:
    /// Columns may widen from one such batch to the next.
    static constexpr std::size_t rows_aligned_together = 5'000;

    struct Column {
        std::ptrdiff_t width = 0;
        int decimals = 0;
        bool has_text = false;
    };

    /// As many as the number needs, up to three.
    static int decimals_for(double real) {
        const std::string text = fmt::format("{:.3f}", real);
        return 3 - static_cast<int>(text.size() - 1 - text.find_last_not_of('0'));
    }

    [[nodiscard]] std::string text_of(const std::vector<Field>& row, std::size_t i) const {
        const auto rounded = [&](double real) {
            return fmt::format("{:.{}f}", real, columns_[i].decimals);
        };
        const auto printable = [](std::string text) {
            std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' '; }, ' ');
            return text;
        };
        return field_text(row[i], "-", rounded, printable);
    }

    std::ostream* out_;
    std::vector<Column> columns_;
    std::vector<std::vector<Field>> rows_;
};

}  // namespace

TableFormat parse_table_format(std::string_view word) {
    const std::string name = lower_case(word);
    if (name == "csv" || name == "json") {
        return name == "csv" ? TableFormat::csv : TableFormat::json;
    }
    if (name != "table") {
        throw InputError(fmt::format("'{}' is not a format; use table, csv or json", word));
    }
    return TableFormat::aligned;
}

std::unique_ptr<TableSink> make_table_sink(TableFormat format, std::ostream& out) {
    if (format == TableFormat::csv) {
        return std::make_unique<CsvSink>(out);
    }
    if (format == TableFormat::json) {
        return std::make_unique<JsonSink>(out);
    }
    return std::make_unique<AlignedSink>(out);
}

void write_table_file(const Path& path, const std::function<void(TableSink&)>& produce,
                      bool with_bom) {
    const std::string extension = extension_of(path);
    if (extension != "csv" && extension != "json" && extension != "xlsx") {
        throw InputError(
            fmt::format("{}: a table's file name ends in .csv, .json or .xlsx", path.string()));
    }
    if (with_bom && extension != "csv") {
        throw InputError(path.string() + ": only CSV takes a byte order mark");
    }
    AtomicFile file(path, FileKind::table);
    if (extension == "xlsx") {
        write_workbook(file, {{{}, produce}});
    } else {
        file.write([&](std::ostream& out) {
            out << (with_bom ? byte_order_mark : "");
            produce(*make_table_sink(parse_table_format(extension), out));
        });
    }
    file.commit();
}

}  // namespace aislelab
