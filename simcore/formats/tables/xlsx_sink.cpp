#include "simcore/formats/tables/xlsx_sink.h"

#include <array>
#include <cmath>

#include <fmt/format.h>
#include <minizip/unzip.h>
#include <xlsxwriter.h>

#include "simcore/formats/tables/xml_text.h"

namespace aislelab {
namespace {

constexpr std::string_view temporary_folder_full =
    "the workbook was cut short; is the temporary folder full?";

/// A spreadsheet's numbers are doubles.
constexpr std::int64_t largest_exact_whole = std::int64_t{1} << 53;

void check_xlsx(const AtomicFile& file, lxw_error error) {
    if (error != LXW_NO_ERROR) {
        file.fail(lxw_strerror(error));
    }
}

class SheetSink final : public TableSink {
public:
    SheetSink(const AtomicFile& file, lxw_workbook* workbook, std::string name,
              std::uint32_t sheet_rows)
        : file_(&file),
          workbook_(workbook),
          heading_(workbook_add_format(workbook)),
          name_(std::move(name)),
          sheet_rows_(sheet_rows) {
        format_set_bold(heading_);
    }

    void begin(const std::vector<std::string>& columns) override {
        columns_ = columns;
        add_sheet();
    }

    void add(const std::vector<Field>& row) override {
        if (row_ == sheet_rows_) {
            add_sheet();
        }
        lxw_col_t column = 0;
        for (const Field& field : row) {
            check_xlsx(*file_, write_cell(column++, field));
        }
        ++row_;
        // The library keeps the rows in a temporary file, and never looks at its errors.
        if (std::ferror(sheet_->optimize_tmpfile) != 0) {
            file_->fail(temporary_folder_full);
        }
    }

    void end() override {}

private:
    lxw_error write_text(lxw_col_t column, const std::string& text, lxw_format* format = nullptr) {
        return worksheet_write_string(sheet_, row_, column, xml_characters(text).c_str(), format);
    }

    lxw_error write_cell(lxw_col_t column, const Field& field) {
        if (const auto* text = std::get_if<std::string>(&field)) {
            return write_text(column, *text);
        }
        if (const auto* whole = std::get_if<std::int64_t>(&field)) {
            return *whole > largest_exact_whole || *whole < -largest_exact_whole
                       ? write_text(column, std::to_string(*whole))
                       : worksheet_write_number(sheet_, row_, column, static_cast<double>(*whole),
                                                nullptr);
        }
        const auto* real = std::get_if<double>(&field);
        return real != nullptr && std::isfinite(*real)
                   ? worksheet_write_number(sheet_, row_, column, *real, nullptr)
                   : LXW_NO_ERROR;
    }

    void add_sheet() {
        const std::string name = ++sheets_ == 1 ? name_ : fmt::format("{} {}", name_, sheets_);
        sheet_ = workbook_add_worksheet(workbook_, name_.empty() ? nullptr : name.c_str());
        if (sheet_ == nullptr) {
            file_->fail("cannot add a sheet; is the temporary folder full?");
        }
        worksheet_freeze_panes(sheet_, 1, 0);
        row_ = 0;
        lxw_col_t column = 0;
        for (const std::string& heading : columns_) {
            const double width = std::max(10.0, static_cast<double>(heading.size()) + 3);
            check_xlsx(*file_, worksheet_set_column(sheet_, column, column, width, nullptr));
            check_xlsx(*file_, write_text(column++, heading, heading_));
        }
        row_ = 1;
    }

    const AtomicFile* file_;
    lxw_workbook* workbook_;
    lxw_format* heading_;
    std::string name_;
    std::uint32_t sheet_rows_;
    lxw_worksheet* sheet_ = nullptr;
    std::vector<std::string> columns_;
    int sheets_ = 0;
    std::uint32_t row_ = 0;
};

/// Whether the zip's current part, which is XML, ends by closing its first element.
bool current_part_is_whole(unzFile zip) {
    if (unzOpenCurrentFile(zip) != UNZ_OK) {
        return false;
    }
    std::array<char, 65'536> chunk{};
    std::string closing;
    std::string tail;
    int count = 0;
    while ((count = unzReadCurrentFile(zip, chunk.data(), chunk.size())) > 0) {
        tail.append(chunk.data(), count);
        if (const std::size_t root = tail.find('<', 1);
            closing.empty() && root != std::string::npos) {
            closing = "</" + tail.substr(root + 1, tail.find_first_of(" >", root) - root - 1) + '>';
        }
        tail.erase(0, tail.size() - std::min<std::size_t>(tail.size(), 100));
    }
    return unzCloseCurrentFile(zip) == UNZ_OK && count == 0 && !closing.empty() &&
           tail.find(closing) != std::string::npos;
}

/// Each part passes through a temporary file, and is packed as it is even if that was cut short.
bool workbook_is_whole(const Path& path) {
    const std::unique_ptr<void, decltype(&unzClose)> zip(unzOpen64(path.string().c_str()),
                                                         unzClose);
    int status = zip ? unzGoToFirstFile(zip.get()) : UNZ_ERRNO;
    while (status == UNZ_OK && current_part_is_whole(zip.get())) {
        status = unzGoToNextFile(zip.get());
    }
    return status == UNZ_END_OF_LIST_OF_FILE;
}

}  // namespace

bool can_write_workbooks() {
    return true;
}

void write_workbook(const AtomicFile& file, const std::vector<Sheet>& sheets,
                    std::uint32_t sheet_rows) {
    lxw_workbook_options options{};
    options.constant_memory = LXW_TRUE;
    std::unique_ptr<lxw_workbook, decltype(&lxw_workbook_free)> workbook(
        workbook_new_opt(file.temporary().string().c_str(), &options), lxw_workbook_free);
    if (!workbook) {
        file.fail("cannot start a workbook");
    }
    for (const Sheet& sheet : sheets) {
        SheetSink sink(file, workbook.get(), sheet.name, sheet_rows);
        sheet.produce(sink);
    }
    check_xlsx(file, workbook_close(workbook.release()));
    if (!workbook_is_whole(file.temporary())) {
        file.fail(temporary_folder_full);
    }
}

}  // namespace aislelab
