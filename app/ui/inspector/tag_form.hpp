#pragma once

#include "editing/editor.hpp"
#include "ui/widgets/action_set.hpp"

#include <QPointer>
#include <QWidget>

class QLabel;
class QLineEdit;

namespace hitmask::app {

class RowList;

/// The class and properties of the selected frames.
class TagForm : public QWidget {
    Q_OBJECT

public:
    TagForm(Editor& editor, ActionSet& actions);

    /// It shows only for tiles, and for frames that have tags or are about to get one.
    void refresh();

private:
    void take(const QString& typed, const QString& formerKey);
    /// The tags of the selected frames, with how many have each.
    std::map<std::pair<QString, QString>, std::size_t> countTags() const;

    Editor& m_editor;
    QLabel* m_title;
    RowList* m_list;
    QLineEdit* m_field;
    std::vector<TagTest> m_shown;
    std::optional<SheetId> m_askedFor;
    QPointer<QWidget> m_formerFocus;
};

} // namespace hitmask::app
