package figure

import (
	"math"

	"boardwalk/solver/cube"
	"boardwalk/views/internal/canvas"
)

// vector is a point in space: rightward, downward and away from the viewer.
// Its axes are the bits of a corner's index.
type vector [3]float64

func (v vector) dot(w vector) float64 { return v[0]*w[0] + v[1]*w[1] + v[2]*w[2] }

// cornerVector is a corner of the cube of side 1 round the origin.
func cornerVector(corner int) (v vector) {
	for axis := range v {
		v[axis] = float64(corner>>axis&1) - 0.5
	}
	return v
}

// Turning is a cube a share of the way through the turn that brought it to its corners.
// The zero value is at rest.
type Turning struct {
	Turn  cube.Turn
	Share float64
}

func (t Turning) moving() bool { return t.Turn != 0 && t.Share < 1 }

// turnPlanes gives each quarter turn as the axis that it takes onto another.
var turnPlanes = map[cube.Turn]struct{ from, onto int }{
	cube.TurnRight: {0, 2}, cube.TurnLeft: {2, 0},
	cube.TurnUp: {2, 1}, cube.TurnDown: {1, 2},
	cube.TurnClockwise: {0, 1}, cube.TurnAnticlockwise: {1, 0},
}

// pose takes a point back through the part of the turn that is still to come.
func (t Turning) pose(v vector) vector {
	switch {
	case !t.moving():
	case t.Turn == cube.Mirror:
		v[0] *= -math.Cos(math.Pi * t.Share)
	default:
		plane := turnPlanes[t.Turn]
		sin, cos := math.Sincos((t.Share - 1) * math.Pi / 2)
		from, onto := v[plane.from], v[plane.onto]
		v[plane.from] = from*cos - onto*sin
		v[plane.onto] = from*sin + onto*cos
	}
	return v
}

// camera is an oblique projection, from the right and above. It keeps the front of a cube at rest square.
type camera struct {
	centre point
	side   point // how wide and how tall a face is that looks at the viewer
	depth  point // how far the back lies to the right of the front, and above it
}

func (c camera) offset(v vector) point {
	return point{v[0]*c.side.x + v[2]*c.depth.x, v[1]*c.side.y - v[2]*c.depth.y}
}

// sight is the direction in which the camera looks.
func (c camera) sight() vector { return vector{-c.depth.x / c.side.x, c.depth.y / c.side.y, 1} }

// solid is a cube as a camera sees it.
type solid struct {
	corners  [8]point
	distance [8]float64
	normals  [3][2]vector // by axis and side, pointing out
	sight    vector
}

// see projects a cube. One that is turning steps back as far as it must to stay in the same frame.
func (c camera) see(turning Turning) solid {
	s := solid{sight: c.sight()}
	zoom := 1.0
	for corner := range s.corners {
		at := c.offset(turning.pose(cornerVector(corner)))
		zoom = min(zoom, (c.side.x+c.depth.x)/2/math.Abs(at.x), (c.side.y+c.depth.y)/2/math.Abs(at.y))
	}
	for corner := range s.corners {
		v := turning.pose(cornerVector(corner))
		at := c.offset(v)
		s.corners[corner] = point{c.centre.x + zoom*at.x, c.centre.y + zoom*at.y}
		s.distance[corner] = v.dot(s.sight)
	}
	for axis := range s.normals {
		for side := range 2 {
			var outward vector
			outward[axis] = float64(2*side - 1)
			s.normals[axis][side] = turning.pose(outward)
		}
	}
	return s
}

func (s solid) facing(axis, side int) bool { return s.normals[axis][side].dot(s.sight) < 0 }

// outline lists the corners of a face, in order round it.
func (s solid) outline(axis, side int) []point {
	first := side << axis
	along := 1 << ((axis + 1) % 3)
	across := 1 << ((axis + 2) % 3)
	return []point{s.corners[first], s.corners[first|along], s.corners[first|along|across], s.corners[first|across]}
}

// tone is the colour of a face in a light from above.
func tone(normal vector) canvas.Color {
	switch sideways := math.Abs(normal[0]); {
	case -normal[1] > max(sideways, math.Abs(normal[2])):
		return canvas.CubeTop
	case math.Abs(normal[2]) > sideways:
		return canvas.CubeFront
	}
	return canvas.CubeSide
}

func (s solid) paintFaces(picture *collage) {
	for axis, normals := range s.normals {
		for side, normal := range normals {
			if s.facing(axis, side) {
				color := tone(normal)
				picture.fill(s.outline(axis, side), func(canvas.Color) canvas.Color { return color })
			}
		}
	}
}

// shadeFaces colours two opposite faces. The one that is hidden shows through.
func (s solid) shadeFaces(picture *collage, axis int) {
	picture.fill(s.outline(axis, 0), func(canvas.Color) canvas.Color { return canvas.FirstFace })
	picture.fill(s.outline(axis, 1), func(under canvas.Color) canvas.Color {
		if under == canvas.FirstFace {
			return canvas.BothFaces
		}
		return canvas.SecondFace
	})
}

// paintEdges draws the edges that are in sight, or else the fainter ones behind.
func (s solid) paintEdges(picture *collage, inSight bool) {
	color := canvas.CubeEdge
	if !inSight {
		color = canvas.HiddenEdge
	}
	if picture.area.Mono() {
		color = canvas.White
	}
	dashed := !inSight && picture.area.Mono()
	for corner, from := range s.corners {
		for axis := range 3 {
			second, third := (axis+1)%3, (axis+2)%3
			seen := s.facing(second, corner>>second&1) || s.facing(third, corner>>third&1)
			if corner>>axis&1 == 0 && seen == inSight {
				picture.stroke(from, s.corners[corner|1<<axis], color, dashed)
			}
		}
	}
}
