#include "simcore/formats/tables/xlsx_sink.h"

#include <cmath>

#include <xlsxwriter.h>

namespace aislelab {
namespace {

class XlsxSink final : public TableSink {
public:
    XlsxSink(const AtomicFile& file, std::uint32_t sheet_rows)
        : file_(&file), sheet_rows_(sheet_rows) {
        lxw_workbook_options options{};
        options.constant_memory = LXW_TRUE;
        workbook_.reset(workbook_new_opt(file.temporary().string().c_str(), &options));
        if (!workbook_) {
            file.fail("cannot start a workbook");
        }
        heading_ = workbook_add_format(workbook_.get());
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
            if (const auto* text = std::get_if<std::string>(&field)) {
                check(worksheet_write_string(sheet_, row_, column, text->c_str(), nullptr));
            } else if (const auto* whole = std::get_if<std::int64_t>(&field)) {
                check(worksheet_write_number(sheet_, row_, column, static_cast<double>(*whole),
                                             nullptr));
            } else if (const auto* real = std::get_if<double>(&field);
                       real != nullptr && std::isfinite(*real)) {
                check(worksheet_write_number(sheet_, row_, column, *real, nullptr));
            }
            ++column;
        }
        ++row_;
    }

    void end() override { check(workbook_close(workbook_.release())); }

private:
    void check(lxw_error error) const {
        if (error != LXW_NO_ERROR) {
            file_->fail(lxw_strerror(error));
        }
    }

    void add_sheet() {
        sheet_ = workbook_add_worksheet(workbook_.get(), nullptr);
        if (sheet_ == nullptr) {
            file_->fail("cannot add a sheet");
        }
        worksheet_freeze_panes(sheet_, 1, 0);
        lxw_col_t column = 0;
        for (const std::string& name : columns_) {
            check(worksheet_set_column(sheet_, column, column,
                                       std::max(10.0, static_cast<double>(name.size()) + 3),
                                       nullptr));
            check(worksheet_write_string(sheet_, 0, column++, name.c_str(), heading_));
        }
        row_ = 1;
    }

    const AtomicFile* file_;
    std::uint32_t sheet_rows_;
    std::unique_ptr<lxw_workbook, decltype(&lxw_workbook_free)> workbook_{nullptr,
                                                                          lxw_workbook_free};
    lxw_worksheet* sheet_ = nullptr;
    lxw_format* heading_ = nullptr;
    std::vector<std::string> columns_;
    std::uint32_t row_ = 0;
};

}  // namespace

std::unique_ptr<TableSink> make_xlsx_sink(const AtomicFile& file, std::uint32_t sheet_rows) {
    return std::make_unique<XlsxSink>(file, sheet_rows);
}

}  // namespace aislelab
