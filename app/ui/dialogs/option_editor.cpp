#include "ui/dialogs/option_editor.hpp"

#include "ui/widgets/controls.hpp"

#include <QLineEdit>

namespace hitmask::app {
namespace {

template <typename Items>
std::vector<Choice> choicesByName(const Items& items) {
    std::vector<Choice> choices;
    std::ranges::transform(items, std::back_inserter(choices), [](const auto& item) {
        return Choice{item.name, item.name};
    });
    return choices;
}

std::vector<Choice> choicesFor(const ExportOption& option, const Project& project) {
    std::vector<Choice> choices;
    switch (option.kind) {
    case ExportOption::Kind::Sheet: return choicesByName(project.sheets);
    case ExportOption::Kind::Layer: return choicesByName(project.layers);
    case ExportOption::Kind::Map: return choicesByName(project.maps);
    default:
        std::ranges::transform(option.choices, std::back_inserter(choices),
                               [](const ExportOption::Choice& choice) {
                                   return Choice{choice.label, QString(choice.word)};
                               });
        return choices;
    }
}

} // namespace

QWidget* optionEditor(const ExportOption& option, const QString& value, const Project& project,
                      const std::function<void(const QString&)>& changed) {
    if (option.kind == ExportOption::Kind::Text) {
        auto* edit = described(new QLineEdit(value), option.label, option.help);
        QObject::connect(edit, &QLineEdit::textEdited, edit, changed);
        return edit;
    }
    if (option.kind == ExportOption::Kind::Number) {
        auto* box = described(new QDoubleSpinBox, option.label, option.help);
        box->setRange(option.least, option.most);
        box->setSingleStep(option.step);
        box->setSuffix(QString(" ") + option.unit);
        box->setValue(value.toDouble());
        QObject::connect(box, &QDoubleSpinBox::valueChanged, box,
                         [changed](double number) { changed(QString::number(number)); });
        return box;
    }
    QComboBox* box = choiceBox(option.label, option.help);
    const std::vector<Choice> choices = choicesFor(option, project);
    showChoices(box, choices, value.isEmpty() && !choices.empty() ? choices.front().value : value);
    QObject::connect(box, &QComboBox::activated, box,
                     [box, changed] { changed(box->currentData().toString()); });
    return box;
}

} // namespace hitmask::app
