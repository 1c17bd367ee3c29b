#pragma once

#include "model/project/project.hpp"
#include "ui/widgets/controls.hpp"

/// What the model offers, as entries of a choice box. Values are the ids or enumerators as `int`.
namespace hitmask::app {

std::vector<Choice> layerChoices(const Project& project);
std::vector<Choice> sheetChoices(const Project& project);
Choice ruleChoice(Rule rule);

template <typename Value>
Value chosenIn(const QComboBox* box) {
    return static_cast<Value>(box->currentData().toInt());
}

} // namespace hitmask::app
