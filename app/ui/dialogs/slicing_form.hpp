#pragma once

#include "ui/dialogs/sliced_picture.hpp"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace hitmask::app {

class GutterField;

/// How some pictures are cut, and their first rule. A change applies to all of them, and to nothing else of
/// their settings.
class SlicingForm : public QWidget {
    Q_OBJECT

public:
    explicit SlicingForm(bool offersRule);

    /// The first is the one on show.
    void edit(std::vector<SlicedPicture*> pictures);
    void pickKey(QPoint pixelOfFirst);
    void focusOnGrid();

signals:
    void changed();

private:
    void addGridRows();
    void addRuleRows();
    void changeEach(const std::function<void(SlicedPicture&)>& change);
    void changeGrids(const std::function<void(Grid&)>& change);
    void showSlicing();
    void showRule();

    std::vector<SlicedPicture*> m_pictures;
    bool m_offersRule;

    QFormLayout* m_form;
    QComboBox* m_kind;
    QComboBox* m_guess;
    QSpinBox* m_width;
    QSpinBox* m_height;
    GutterField* m_margin;
    GutterField* m_spacing;
    QLabel* m_summary;
    QComboBox* m_rule;
    QLabel* m_ruleNote;
};

} // namespace hitmask::app
