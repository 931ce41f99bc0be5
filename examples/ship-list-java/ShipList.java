/** A solution to the Battleship homework. The grader supplies Ship. */
public class ShipList {
    private int shipCount = 0;
    private Ship[] list = new Ship[2];

    public void add(Ship ship) {
        if (shipCount == list.length) {
            increaseCapacity();
        }
        list[shipCount] = ship;
        shipCount++;
    }

    public int getShipCount() {
        return shipCount;
    }

    public Ship getShip(int index) {
        return index >= 0 && index < shipCount ? list[index] : null;
    }

    public Ship containsShip(int x, int y) {
        for (int at = 0; at < shipCount; at++) {
            if (list[at].hasPoint(x, y)) {
                return list[at];
            }
        }
        return null;
    }

    public int getShipNumber(Ship ship) {
        for (int at = 0; at < shipCount; at++) {
            if (list[at].getName().equals(ship.getName()) && list[at].getLength() == ship.getLength()) {
                return at;
            }
        }
        return -1;
    }

    public boolean allShipsSunk() {
        for (int at = 0; at < shipCount; at++) {
            if (!list[at].isSunk()) {
                return false;
            }
        }
        return true;
    }

    public void print() {
        for (int at = 0; at < shipCount; at++) {
            System.out.println("Ship " + at + ": " + list[at]);
        }
    }

    private void increaseCapacity() {
        Ship[] larger = new Ship[2 * list.length];
        System.arraycopy(list, 0, larger, 0, shipCount);
        list = larger;
    }
}
