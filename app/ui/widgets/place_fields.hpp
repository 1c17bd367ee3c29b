#pragma once

#include <QPointF>
#include <QWidget>

class QSpinBox;

namespace hitmask::app {

/// The x and y of a place, in half pixels.
class PlaceFields : public QWidget {
    Q_OBJECT

public:
    /// The fields are named such as "Pivot x".
    PlaceFields(const QString& name, const QString& toolTip);

    /// Where the places differ, a field reads "Mixed". There is at least one.
    void showPlaces(const std::vector<QPointF>& places);

signals:
    /// One coordinate at a time, so that the other can stay as it is.
    void edited(Qt::Orientation axis, double value);

private:
    QSpinBox* m_x;
    QSpinBox* m_y;
};

} // namespace hitmask::app
