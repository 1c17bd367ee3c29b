#include "ui/dialogs/option_editor.hpp"

#include "formats/export/sheet_choice.hpp"
#include "ui/widgets/controls.hpp"

#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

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

std::vector<Choice> choicesFor(const ExportOption& option, const ExportTarget& target,
                               const Snapshot& snapshot) {
    const Project& project = snapshot.project;
    std::vector<Choice> choices;
    switch (option.kind) {
    case ExportOption::Kind::Sheet: return choicesByName(project.sheets);
    case ExportOption::Kind::Layer: return choicesByName(project.layers);
    case ExportOption::Kind::Map: return choicesByName(project.maps);
    case ExportOption::Kind::Animation: {
        const auto animations =
            attempt({}, [&] { return chosenCharacter(snapshot, target).playableAnimations(); });
        return animations ? choicesByName(*animations) : choices;
    }
    default:
        std::ranges::transform(option.choices, std::back_inserter(choices),
                               [](const ExportOption::Choice& choice) {
                                   return Choice{choice.label, QString(choice.word)};
                               });
        return choices;
    }
}

/// A button that says which names are chosen, with a menu to tick them in.
class NameListEditor : public QPushButton {
public:
    NameListEditor(const ExportOption& option, const QString& value, const std::vector<Choice>& choices,
                   std::function<void(const QString&)> changed)
        : m_whenEmpty(option.whenEmpty), m_chosen(value.split('\n', Qt::SkipEmptyParts)),
          m_changed(std::move(changed)) {
        setAutoDefault(false);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setStyleSheet("text-align: left");
        setMenu(new QMenu(this));
        // An atlas may have more animations than the screen has room for.
        menu()->setStyleSheet("menu-scrollable: 1");
        if (!m_whenEmpty.isEmpty()) {
            m_default = menu()->addAction(m_whenEmpty, this, [this] { choose({}); });
            m_default->setCheckable(true);
            menu()->addSeparator();
        } else if (m_chosen.isEmpty() && !choices.empty()) {
            m_chosen = {choices.front().text};
        }
        for (const Choice& choice : choices) {
            QAction* action =
                menu()->addAction(plainCaption(choice.text), this, [this] { choose(tickedNames()); });
            action->setCheckable(true);
            action->setData(choice.text);
        }
        showChosen();
    }

private:
    QStringList tickedNames() const {
        QStringList names;
        for (const QAction* action : menu()->actions()) {
            if (action->isChecked() && action != m_default) {
                names.append(action->data().toString());
            }
        }
        return names;
    }

    void choose(const QStringList& names) {
        // Where there is no default to go back to, the last tick stays.
        if (!names.isEmpty() || m_default != nullptr) {
            m_chosen = names;
            m_changed(names.join('\n'));
        }
        showChosen();
    }

    void showChosen() {
        for (QAction* action : menu()->actions()) {
            action->setChecked(m_chosen.contains(action->data().toString()));
        }
        if (m_default != nullptr) {
            m_default->setChecked(m_chosen.isEmpty());
        }
        setText(plainCaption(m_chosen.isEmpty() ? m_whenEmpty : m_chosen.join(", ")));
    }

    QString m_whenEmpty;
    QStringList m_chosen;
    std::function<void(const QString&)> m_changed;
    QAction* m_default = nullptr;
};

} // namespace

QWidget* optionEditor(const ExportOption& option, const ExportTarget& target, const Snapshot& snapshot,
                      const std::function<void(const QString&)>& changed) {
    const QString value = option.valueIn(target);
    if (option.isList) {
        return described(new NameListEditor(option, value, choicesFor(option, target, snapshot), changed),
                         option.label, option.help);
    }
    if (option.kind == ExportOption::Kind::Text) {
        auto* edit = described(new QLineEdit(value), option.label, option.help);
        QObject::connect(edit, &QLineEdit::textEdited, edit, changed);
        return edit;
    }
    if (option.kind == ExportOption::Kind::Number) {
        auto* box = described(new QDoubleSpinBox, option.label, option.help);
        box->setDecimals(option.isWhole ? 0 : 2);
        box->setRange(option.least, option.most);
        box->setSingleStep(option.step);
        box->setSuffix(*option.unit != '\0' ? QString(" ") + option.unit : QString());
        box->setValue(value.toDouble());
        QObject::connect(box, &QDoubleSpinBox::valueChanged, box,
                         [changed](double number) { changed(QString::number(number)); });
        return box;
    }
    QComboBox* box = choiceBox(option.label, option.help);
    const std::vector<Choice> choices = choicesFor(option, target, snapshot);
    showChoices(box, choices, value.isEmpty() && !choices.empty() ? choices.front().value : value);
    QObject::connect(box, &QComboBox::activated, box,
                     [box, changed] { changed(box->currentData().toString()); });
    return box;
}

} // namespace hitmask::app
