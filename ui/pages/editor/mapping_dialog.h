#pragma once

#include <QWidget>
#include <functional>

#include "simcore/formats/layouts/layout_file.h"

namespace aislelab {

/// Asks, without blocking, what each unmapped name stands for. Nothing is chosen in advance, and
/// `take` is called only once all have been. If it throws, the dialog stays and shows why.
void ask_for_mapping(QWidget* parent, const std::vector<Unmapped>& names,
                     std::span<const Fixture> fixtures,
                     const std::function<void(const LetterMap&)>& take);

/// Each fixture's letter and name, and then each marker's.
std::vector<std::pair<char, std::string>> letter_names(std::span<const Fixture> fixtures);

}  // namespace aislelab
