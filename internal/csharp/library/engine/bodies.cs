// What is set in the inspector is known. What the simulation moves is extern, and so unknown.

namespace UnityEngine
{
    class Rigidbody : Component
    {
        float mass { get; set; }
        float linearDamping { get; set; }
        float angularDamping { get; set; }
        bool useGravity { get; set; }
        bool isKinematic { get; set; }
        float drag { get => linearDamping; set { linearDamping = value; } }
        float angularDrag { get => angularDamping; set { angularDamping = value; } }
        extern Vector3 velocity { get; set; }
        extern Vector3 linearVelocity { get; set; }
        extern Vector3 angularVelocity { get; set; }
        extern Vector3 position { get; set; }
        extern Vector3 centerOfMass { get; set; }
        extern Quaternion rotation { get; set; }
        extern bool freezeRotation { get; set; }
        extern bool detectCollisions { get; set; }
        extern RigidbodyInterpolation interpolation { get; set; }
        extern CollisionDetectionMode collisionDetectionMode { get; set; }
        extern void AddForce(Vector3 force, ForceMode mode = 0);
        extern void AddForce(float x, float y, float z, ForceMode mode = 0);
        extern void AddRelativeForce(Vector3 force, ForceMode mode = 0);
        extern void AddForceAtPosition(Vector3 force, Vector3 position, ForceMode mode = 0);
        extern void AddExplosionForce(float explosionForce, Vector3 explosionPosition, float explosionRadius, float upwardsModifier = 0, ForceMode mode = 0);
        extern void AddTorque(Vector3 torque, ForceMode mode = 0);
        extern void AddRelativeTorque(Vector3 torque, ForceMode mode = 0);
        extern void MovePosition(Vector3 position);
        extern void MoveRotation(Quaternion rot);
        extern void Sleep();
        extern void WakeUp();
    }

    class Rigidbody2D : Component
    {
        float mass { get; set; }
        float gravityScale { get; set; }
        float linearDamping { get; set; }
        float angularDamping { get; set; }
        bool simulated { get; set; }
        RigidbodyType2D bodyType { get; set; }
        float drag { get => linearDamping; set { linearDamping = value; } }
        float angularDrag { get => angularDamping; set { angularDamping = value; } }
        bool isKinematic { get => bodyType == RigidbodyType2D.Kinematic; set { bodyType = value ? RigidbodyType2D.Kinematic : RigidbodyType2D.Dynamic; } }
        extern Vector2 velocity { get; set; }
        extern Vector2 linearVelocity { get; set; }
        extern Vector2 position { get; set; }
        extern float linearVelocityX { get; set; }
        extern float linearVelocityY { get; set; }
        extern float angularVelocity { get; set; }
        extern float rotation { get; set; }
        extern bool freezeRotation { get; set; }
        extern void AddForce(Vector2 force, ForceMode2D mode = 0);
        extern void AddRelativeForce(Vector2 relativeForce, ForceMode2D mode = 0);
        extern void AddForceAtPosition(Vector2 force, Vector2 position, ForceMode2D mode = 0);
        extern void AddTorque(float torque, ForceMode2D mode = 0);
        extern void MovePosition(Vector2 position);
        extern void MoveRotation(float angle);
        extern void SetRotation(float angle);
        extern void Sleep();
        extern void WakeUp();
    }

    class Collider : Component
    {
        bool enabled { get; set; }
        bool isTrigger { get; set; }
        extern Bounds bounds { get; }
        extern Rigidbody attachedRigidbody { get; }
        extern Vector3 ClosestPoint(Vector3 position);
        extern Vector3 ClosestPointOnBounds(Vector3 position);
    }

    class BoxCollider : Collider
    {
        Vector3 center { get; set; }
        Vector3 size { get; set; }
    }

    class SphereCollider : Collider
    {
        Vector3 center { get; set; }
        float radius { get; set; }
    }

    class CapsuleCollider : Collider
    {
        Vector3 center { get; set; }
        float radius { get; set; }
        float height { get; set; }
        int direction { get; set; }
    }

    class CharacterController : Collider
    {
        Vector3 center { get; set; }
        float radius { get; set; }
        float height { get; set; }
        float slopeLimit { get; set; }
        float stepOffset { get; set; }
        float skinWidth { get; set; }
        extern bool isGrounded { get; }
        extern Vector3 velocity { get; }
        extern int Move(Vector3 motion);
        extern bool SimpleMove(Vector3 speed);
    }

    class Collider2D : Behaviour
    {
        bool isTrigger { get; set; }
        Vector2 offset { get; set; }
        extern Bounds bounds { get; }
        extern Rigidbody2D attachedRigidbody { get; }
        extern Vector2 ClosestPoint(Vector2 position);
        extern bool OverlapPoint(Vector2 point);
        extern bool IsTouching(Collider2D collider);
    }

    class BoxCollider2D : Collider2D
    {
        Vector2 size { get; set; }
    }

    class CircleCollider2D : Collider2D
    {
        float radius { get; set; }
    }

    class CapsuleCollider2D : Collider2D
    {
        Vector2 size { get; set; }
        CapsuleDirection2D direction { get; set; }
    }
}

namespace UnityEngine.AI
{
    class NavMeshAgent : Behaviour
    {
        float speed { get; set; }
        float acceleration { get; set; }
        float angularSpeed { get; set; }
        float stoppingDistance { get; set; }
        float radius { get; set; }
        float height { get; set; }
        extern Vector3 destination { get; set; }
        extern Vector3 velocity { get; set; }
        extern bool isStopped { get; set; }
        extern bool updateRotation { get; set; }
        extern bool updatePosition { get; set; }
        extern bool updateUpAxis { get; set; }
        extern float remainingDistance { get; }
        extern bool pathPending { get; }
        extern bool hasPath { get; }
        extern bool isOnNavMesh { get; }
        extern bool SetDestination(Vector3 target);
        extern bool Warp(Vector3 newPosition);
        extern void ResetPath();
    }
}
